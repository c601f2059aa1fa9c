// A helper advances its caller's list.
#include "../test.h"

NOINLINE long take(va_list *ap) { return va_arg(*ap, long); }

NOINLINE long pairs(int n, ...) {
  va_list ap;
  va_start(ap, n);
  long r = 0;
  while (n--) {
    long a = take(&ap);
    r += a * va_arg(ap, long);
  }
  va_end(ap);
  return r;
}

int main(void) { printf("%ld\n", pairs(4, 1l, 2l, 3l, 4l, 5l, 6l, 7l, 8l)); }
