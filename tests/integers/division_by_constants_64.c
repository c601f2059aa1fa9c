// Unsigned 64-bit division by constants whose multiplier needs 65 bits.
#include "../test.h"

NOINLINE void show(u64 x) {
  printf("%lu %lu %lu %lu %ld\n", x / 7, x % 19, x / 1000000007, x / 0x8000000000000001, (i64)x / 15);
}

int main(void) {
  show(hide(-1ul));
  show(hide(1ul << 63));
  show(hide(6ul));
}
