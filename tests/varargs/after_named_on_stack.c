// Variable arguments start after the named ones on the stack.
#include "../test.h"

NOINLINE long rest(int a, int b, int c, int d, int e, int f, int g, ...) {
  va_list ap;
  va_start(ap, g);
  long x = va_arg(ap, long), y = va_arg(ap, int);
  va_end(ap);
  return a + f + g * 100 + x * 10000 + y * 1000000;
}

int main(void) { printf("%ld\n", rest(1, 2, 3, 4, 5, 6, 7, 8l, 9)); }
