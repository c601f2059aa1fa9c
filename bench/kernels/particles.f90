! Gravity between particles that are kept in an array of derived types.
module bodies
  implicit none
  type :: particle
    real(8) :: position(3), velocity(3), mass
  end type
contains
  subroutine accelerate(swarm, dt)
    type(particle), intent(inout) :: swarm(:)
    real(8), intent(in) :: dt
    real(8) :: gap(3), pull(3), squared
    integer :: i, j
    do i = 1, size(swarm)
      pull = 0
      do j = 1, size(swarm)
        gap = swarm(j)%position - swarm(i)%position
        squared = gap(1)**2 + gap(2)**2 + gap(3)**2 + 0.5d0
        pull = pull + gap * (swarm(j)%mass / (squared * sqrt(squared)))
      end do
      swarm(i)%velocity = swarm(i)%velocity + dt * pull
    end do
  end subroutine

  subroutine drift(swarm, dt)
    type(particle), intent(inout) :: swarm(:)
    real(8), intent(in) :: dt
    integer :: i, axis
    do i = 1, size(swarm)
      do axis = 1, 3
        swarm(i)%position(axis) = swarm(i)%position(axis) + dt * swarm(i)%velocity(axis)
      end do
    end do
  end subroutine
end module

program particles
  use bodies
  implicit none
  type(particle), allocatable :: swarm(:)
  integer :: i, step
  allocate (swarm(200 + command_argument_count()))
  do i = 1, size(swarm)
    swarm(i) = particle([mod(i, 7), mod(i, 11), mod(i, 13)], [0, 0, 0], 1 + mod(i, 3))
  end do
  do step = 1, 900
    call accelerate(swarm, 1d-4)
    do i = 1, 400
      call drift(swarm, 2.5d-7)
    end do
  end do
  print '(f14.5)', sum(swarm%position(1)) + sum(abs(swarm%velocity(2)))
end program
