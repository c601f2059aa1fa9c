! A seven-point stencil on a cube, through assumed-shape arrays.
module stencils
  implicit none
contains
  subroutine diffuse(old, new, rate)
    real(4), intent(in) :: old(:, :, :), rate
    real(4), intent(inout) :: new(:, :, :)
    integer :: i, j, k
    do k = 2, size(old, 3) - 1
      do j = 2, size(old, 2) - 1
        do i = 2, size(old, 1) - 1
          new(i, j, k) = (1 - 6 * rate) * old(i, j, k) + rate * (old(i - 1, j, k) + old(i + 1, j, k) &
            + old(i, j - 1, k) + old(i, j + 1, k) + old(i, j, k - 1) + old(i, j, k + 1))
        end do
      end do
    end do
  end subroutine
end module

program diffusion
  use stencils
  implicit none
  real(4), allocatable :: a(:, :, :), b(:, :, :)
  integer :: step, n
  n = 50 + command_argument_count()
  allocate (a(2 * n, n, n / 2), b(2 * n, n, n / 2))
  a = 1
  a(20:60, 10:30, 5:15) = 100
  a(1, :, :) = 40
  b = a
  do step = 1, 700
    call diffuse(a, b, 0.1)
    call diffuse(b, a, 0.1)
  end do
  print '(f14.1)', sum(real(a, 8))
end program
