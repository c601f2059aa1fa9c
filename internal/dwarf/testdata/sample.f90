module geometry
  integer :: counter = 7
  type point
    real :: x, y
  end type
contains
  subroutine work(assumed, n, sized, text)
    integer :: n
    real :: assumed(:), sized(n)
    character(*) :: text
    counter = counter + n + len(text) + assumed(1) + sized(1) ! work
  end subroutine
end module

program sample
  use geometry
  integer :: grid(2, 3), i
  real, allocatable :: values(:)
  type(point) :: corner
  corner = point(1.5, 2.5)
  grid = reshape([(i, i = 1, 6)], [2, 3])
  values = [4, 5, 6]
  call work(values(1:3:2), 3, values, 'hello') ! call
end program
