// Right shifts of narrow values bring in the right bits.
#include "../test.h"

typedef unsigned _BitInt(8) U8;
typedef _BitInt(16) S16;

NOINLINE void show(int x, int n) {
  printf("%d %d %d\n", (int)((U8)x >> n), (int)((S16)x >> n), (int)((U8)x << n));
}

int main(void) {
  show(hide(0x7fff8f81), hide(3));
  show(hide(-0x8fff), hide(7));
}
