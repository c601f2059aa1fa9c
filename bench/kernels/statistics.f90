! Integer reductions: a sum of squares, the extremes, a count and a parity.
module summaries
  implicit none
contains
  integer(8) function summarise(n, x, limit) result(digest)
    integer, intent(in) :: n, x(n), limit
    integer :: i, least, most, above, parity
    integer(8) :: total
    least = huge(0)
    most = -huge(0)
    do i = 1, n
      least = min(least, x(i))
      most = max(most, x(i))
    end do
    above = count(x > limit)
    parity = 0
    total = 0
    do i = 1, n
      parity = ieor(parity, x(i))
      total = total + x(i)
    end do
    digest = total + least + 3 * most + 5 * above + parity + dot_product(iand(x, 63), iand(x, 15))
  end function
end module

program statistics
  use summaries
  implicit none
  integer, allocatable :: x(:)
  integer(8) :: digest
  integer :: i, n, round
  n = 4001 + command_argument_count()
  allocate (x(n))
  do i = 1, n
    x(i) = mod(i * 7919, 10007) - 5000
  end do
  digest = 0
  do round = 1, 80000
    x(mod(round, n) + 1) = mod(round, 12000) - 6000
    digest = digest + summarise(n, x, mod(round, 1000))
  end do
  print '(i0)', digest
end program
