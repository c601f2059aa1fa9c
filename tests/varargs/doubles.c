// Variable doubles overflow the eight vector registers.
#include "../test.h"

NOINLINE double fold(int n, ...) {
  va_list ap;
  va_start(ap, n);
  double r = 0;
  while (n--) r = r * 2 + va_arg(ap, double);
  va_end(ap);
  return r;
}

int main(void) { printf("%g %g\n", fold(1, .5f), fold(11, 1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11.)); }
