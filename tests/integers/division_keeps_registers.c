// Values live across a division survive its fixed registers.
#include "../test.h"

NOINLINE long mix(long a, long b, long c, long d) {
  long q = a / b, r = c % d, s = d / q;
  return q * a + r * c + s * b + (d << (r & 7));
}

int main(void) { printf("%ld\n", mix(hide(1000), hide(7), hide(12345), hide(600))); }
