// A long double is aligned to 16 bytes among the stack arguments.
#include "../test.h"

NOINLINE double last(int n, ...) {
  va_list ap;
  va_start(ap, n);
  long s = 0;
  while (n--) s += va_arg(ap, int);
  long double x = va_arg(ap, long double);
  s += va_arg(ap, int);
  va_end(ap);
  return x * s;
}

int main(void) { printf("%g %g\n", last(0, 1.5L, 2), last(6, 1, 1, 1, 1, 1, 1, 2.5L, 4)); }
