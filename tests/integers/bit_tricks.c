// Masks of the lowest set bit, and single-bit tests and updates.
#include "../test.h"

NOINLINE void show(u64 x, int n) {
  printf("%lx %lx %lx %d %lx %lx\n", x & -x, x & (x - 1), ~x & (x - 1), (int)(x >> n & 1), x & ~(1ul << n),
         x ^ 1ul << n);
}

int main(void) {
  show(hide(0xf00000b0ul), hide(31));
  show(hide(0ul), hide(40));
}
