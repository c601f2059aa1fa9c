! A finite impulse response filter on 16-bit samples, with clipping.
module signals
  implicit none
contains
  subroutine convolve(samples, taps, work, filtered)
    integer(2), intent(in) :: samples(:)
    real(4), intent(in) :: taps(:)
    real(4), intent(out) :: work(:)
    integer(2), intent(out) :: filtered(:)
    integer :: i, k
    work = 0
    do k = 1, size(taps)
      do i = 1, size(work)
        work(i) = work(i) + taps(k) * samples(i + k - 1)
      end do
    end do
    do i = 1, size(work)
      if (work(i) > 9000) then
        filtered(i) = 9000
      else if (work(i) < -9000) then
        filtered(i) = -9000
      else
        filtered(i) = int(work(i), 2)
      end if
    end do
  end subroutine
end module

program filter
  use signals
  implicit none
  integer(2), allocatable :: samples(:), filtered(:)
  real(4), allocatable :: taps(:), work(:)
  integer(8) :: total
  integer :: i, n, round
  n = 3003 + command_argument_count()
  allocate (samples(n + 12), filtered(n), work(n))
  taps = [(0.0625 * (7 - abs(i - 7)), i = 1, 13)]
  samples = [(int(mod(i * 613, 16001) - 8000, 2), i = 1, n + 12)]
  total = 0
  do round = 1, 10000
    samples(mod(round, n) + 1) = int(mod(round, 5000), 2)
    call convolve(samples, taps, work, filtered)
    total = total + sum(int(filtered))
  end do
  print '(i0)', total
end program
