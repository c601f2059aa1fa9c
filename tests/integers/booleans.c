// Booleans are stored as bytes, combined, and used as numbers.
#include "../test.h"

NOINLINE _Bool odd(long x) { return x & 1; }

int main(void) {
  _Bool a = hide(256), b = hide(0.25), c = odd(hide(6));
  printf("%d %d %d %d %d\n", a + b + c, a ^ b, -a, !c * 5, (a > c) - (a < c));
}
