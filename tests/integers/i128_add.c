// Carries and borrows cross the halves of a 128-bit integer.
#include "../test.h"

NOINLINE void show(u128 x) { printf("%016lx%016lx\n", (u64)(x >> 64), (u64)x); }

int main(void) {
  u128 a = hide(-1ul), b = hide(1ul);
  show(a + b);
  show(b - a);
  show(-(a + b));
  show(~a ^ b);
}
