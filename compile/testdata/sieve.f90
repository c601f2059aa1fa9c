! LFortran's descriptors, derived types, strings, complex numbers and formatted output.
module shapes
  implicit none
  type :: point
    real(8) :: x, y
  end type
contains
  pure real(8) function distance(a, b)
    type(point), intent(in) :: a, b
    distance = sqrt((a%x - b%x)**2 + (a%y - b%y)**2)
  end function

  recursive integer function gcd(a, b) result(divisor)
    integer, intent(in) :: a, b
    if (b == 0) then
      divisor = a
    else
      divisor = gcd(b, mod(a, b))
    end if
  end function
end module

program sieve
  use shapes
  implicit none
  logical, allocatable :: prime(:)
  real(8) :: matrix(3, 3), squared(3, 3)
  complex(8) :: z
  character(len=:), allocatable :: greeting
  integer :: i, j

  allocate(prime(1000))
  prime = .true.
  prime(1) = .false.
  do i = 2, 31
    if (prime(i)) prime(i*i:1000:i) = .false.
  end do
  print '(a, i0)', 'primes: ', count(prime)

  do j = 1, 3
    do i = 1, 3
      matrix(i, j) = i + 0.5d0 * j
    end do
  end do
  squared = matmul(matrix, transpose(matrix))
  print '(2f10.3)', sum(squared), maxval(squared)

  z = (1.5d0, -2d0)
  z = z * z / (z + 1)
  print '(3f10.4)', real(z), aimag(z), distance(point(1d0, 2d0), point(4d0, 6d0))
  greeting = 'gcd' // ' is'
  print '(a, 1x, i0)', greeting, gcd(1071, 462)
end program
