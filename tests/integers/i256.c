// Shifts, products and quotients of 256-bit integers.
#include "../test.h"

typedef unsigned _BitInt(256) U;

NOINLINE void show(U x) {
  for (int i = 192; i >= 0; i -= 64) printf("%016lx", (u64)(x >> i));
  putchar('\n');
}

int main(void) {
  U a = ((U)hide(0xdeadbeefu) << hide(130)) - 1;
  show(a);
  show(a * a);
  show(a * a / (a >> 40));
}
