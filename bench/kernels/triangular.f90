! LU factorisation without pivoting, then forward and backward substitution by columns.
module solvers
  implicit none
contains
  subroutine factorise(n, a)
    integer, intent(in) :: n
    real(8), intent(inout) :: a(n, n)
    integer :: i, j, k
    do k = 1, n - 1
      do i = k + 1, n
        a(i, k) = a(i, k) / a(k, k)
      end do
      do j = k + 1, n
        do i = k + 1, n
          a(i, j) = a(i, j) - a(i, k) * a(k, j)
        end do
      end do
    end do
  end subroutine

  subroutine solve(a, x)
    real(8), intent(in) :: a(:, :)
    real(8), intent(inout) :: x(:)
    integer :: i, j
    do j = 1, size(x)
      do i = j + 1, size(x)
        x(i) = x(i) - a(i, j) * x(j)
      end do
    end do
    do j = size(x), 1, -1
      x(j) = x(j) / a(j, j)
      do i = j - 1, 1, -1
        x(i) = x(i) - a(i, j) * x(j)
      end do
    end do
  end subroutine
end module

program triangular
  use solvers
  implicit none
  real(8), allocatable :: a(:, :), x(:)
  real(8) :: total
  integer :: i, j, n, round
  n = 201 + command_argument_count()
  allocate (a(n, n), x(n))
  total = 0
  do round = 1, 70
    do j = 1, n
      do i = 1, n
        a(i, j) = mod(i * j + round, 13) - 6
      end do
      a(j, j) = 8 * n
    end do
    call factorise(n, a)
    do j = 1, 60
      x = j
      call solve(a, x)
      total = total + x(j)
    end do
  end do
  print '(f16.8)', total
end program
