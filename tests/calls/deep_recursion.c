// Fifty thousand frames each keep a value.
#include "../test.h"

NOINLINE u32 descend(u32 n) {
  if (!n) return 1;
  u32 mine = n * n;
  return descend(n - 1) * 3 ^ mine;
}

int main(void) { printf("%x\n", descend(hide(50000))); }
