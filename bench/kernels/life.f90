! Conway's game of life on a board of bytes.
module boards
  implicit none
contains
  subroutine generation(n, old, new)
    integer, intent(in) :: n
    integer(1), intent(in) :: old(0:n + 1, 0:n + 1)
    integer(1), intent(inout) :: new(0:n + 1, 0:n + 1)
    integer(1) :: around
    integer :: i, j
    do j = 1, n
      do i = 1, n
        around = old(i - 1, j - 1) + old(i, j - 1) + old(i + 1, j - 1) + old(i - 1, j) + old(i + 1, j) &
          + old(i - 1, j + 1) + old(i, j + 1) + old(i + 1, j + 1)
        new(i, j) = merge(1_1, 0_1, around == 3 .or. (around == 2 .and. old(i, j) == 1))
      end do
    end do
  end subroutine
end module

program life
  use boards
  implicit none
  integer(1), allocatable :: a(:, :), b(:, :)
  integer :: i, j, n, step
  n = 300 + command_argument_count()
  allocate (a(0:n + 1, 0:n + 1), b(0:n + 1, 0:n + 1))
  a = 0
  b = 0
  do j = 1, n
    do i = 1, n
      if (mod(i * i + 3 * j * i + j * j * j, 23) < 8) a(i, j) = 1
    end do
  end do
  do step = 1, 5000
    call generation(n, a, b)
    call generation(n, b, a)
  end do
  print '(i0)', count(a == 1)
end program
