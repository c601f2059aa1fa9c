// Named floats use up vector registers before the variable ones start.
#include "../test.h"

NOINLINE double rest(double a, float b, int n, double c, ...) {
  va_list ap;
  va_start(ap, c);
  double r = a + b + c;
  while (n--) r = r * 3 + va_arg(ap, double);
  va_end(ap);
  return r;
}

int main(void) { printf("%g\n", rest(1, 2, 7, 3, 1., 2., 3., 4., 5., 6., 7.)); }
