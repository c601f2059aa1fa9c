// The upper half of a 64-bit product, signed and unsigned.
#include "../test.h"

int main(void) {
  u64 a = hide(0xfedcba9876543210ul), b = hide(0x89abcdef01234567ul);
  printf("%lx %lx\n", (u64)((u128)a * b >> 64), (u64)((i128)(i64)a * (i64)b >> 64));
}
