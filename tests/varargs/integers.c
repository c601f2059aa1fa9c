// Variable integers come first from registers and then from the stack.
#include "../test.h"

NOINLINE long digits(int n, ...) {
  va_list ap;
  va_start(ap, n);
  long r = 0;
  while (n--) r = r * 10 + va_arg(ap, int);
  va_end(ap);
  return r;
}

int main(void) {
  printf("%ld %ld %ld\n", digits(0), digits(5, 1, 2, 3, 4, 5), digits(9, 9, 8, 7, 6, 5, 4, 3, 2, 1));
}
