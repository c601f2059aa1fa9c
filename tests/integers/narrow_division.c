// Eight- and sixteen-bit divisions use only their own bits.
#include "../test.h"

typedef unsigned _BitInt(8) U8;
typedef _BitInt(8) S8;
typedef _BitInt(16) S16;

NOINLINE void show(int a, int b) {
  printf("%d %d %d %d %d\n", (int)((U8)a / (U8)b), (int)((U8)a % (U8)b), (int)((S8)a / (S8)b),
         (int)((S8)a % (S8)b), (int)((S16)a / (S16)b));
}

int main(void) {
  show(hide(0x1234f3), hide(0x770007));
  show(hide(-100), hide(0x1f9));
}
