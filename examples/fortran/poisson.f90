! Solves -u'' = 1 on (0, 1) with u(0) = u(1) = 0 by conjugate gradients. The exact middle value is 1/8.
program poisson
  implicit none
  integer, parameter :: n = 199
  real(8) :: u(n), residual(n), direction(n), image(n), step, norm, previous
  integer :: iteration

  u = 0
  residual = 1d0 / (n + 1)**2
  direction = residual
  norm = dot_product(residual, residual)
  do iteration = 1, n
    image = laplacian(direction)
    step = norm / dot_product(direction, image)
    u = u + step * direction
    residual = residual - step * image
    previous = norm
    norm = dot_product(residual, residual)
    if (norm < 1d-26) exit
    direction = residual + norm / previous * direction
  end do
  print '(a, f8.6)', 'u(1/2) = ', u((n + 1) / 2)

contains
  pure function laplacian(v) result(w)
    real(8), intent(in) :: v(:)
    real(8) :: w(size(v))
    w = 2 * v
    w(2:) = w(2:) - v(:size(v) - 1)
    w(:size(v) - 1) = w(:size(v) - 1) - v(2:)
  end function
end program
