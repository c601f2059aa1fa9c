// 128-bit division by small and large divisors, with signs.
#include "../test.h"

NOINLINE void show(i128 x) { printf("%016lx%016lx\n", (u64)(x >> 64), (u64)x); }

int main(void) {
  i128 a = hide((i128)0x123456789abcdef << 64 | 99), b = hide((i128)3 << 70);
  show(a / 10);
  show(-a / b);
  show(-a % b);
  show((u128)-a / 1000003);
  show((u128)-a % b);
}
