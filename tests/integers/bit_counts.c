// Leading zeros, trailing zeros, population and parity.
#include "../test.h"

NOINLINE void show(u64 x) {
  printf("%d %d %d %d %d %d\n", __builtin_clzl(x), __builtin_ctzl(x), __builtin_popcountl(x),
         __builtin_popcount(x), __builtin_parityl(x), __builtin_ffs(x));
}

int main(void) {
  show(hide(1ul));
  show(hide(1ul << 63));
  show(hide(-1ul));
  show(hide(0xf0f00100ul));
}
