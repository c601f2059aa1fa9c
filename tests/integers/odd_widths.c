// Integers of 5, 24 and 37 bits wrap and extend at their own width.
#include "../test.h"

int main(void) {
  unsigned _BitInt(5) a = hide(29);
  _BitInt(24) b = hide(0x7f0000);
  unsigned _BitInt(37) c = hide(1ul << 36 | 5);
  a *= a;
  c = c * 3 >> 2;
  b = (unsigned _BitInt(24))b << 1;
  printf("%d %d %d %lu\n", (int)a, (int)b, b < 0, (u64)c);
}
