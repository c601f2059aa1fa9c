// Counts that are defined at zero give the width.
#include "../test.h"

NOINLINE void show(u64 x) {
  printf("%d %d %d %d\n", __builtin_clzg((u8)x, 8), __builtin_ctzg((u16)x, 16), x ? __builtin_clzl(x) : 64,
         (u32)x ? __builtin_ctz(x) : 32);
}

int main(void) {
  show(hide(0ul));
  show(hide(1ul << 32));
  show(hide(0x110ul));
}
