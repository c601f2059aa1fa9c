// The low half decides a 128-bit comparison only when the high halves tie.
#include "../test.h"

NOINLINE void show(i128 a, i128 b) {
  printf("%d%d%d%d%d\n", a < b, a >= b, a == b, (u128)a<(u128)b, (u128)a>(u128) b);
}

int main(void) {
  i128 high = hide((i128)1 << 64);
  show(high, high - 1);
  show(-high, 1);
  show(high + 1, high + (1ul << 63));
  show(high, high);
}
