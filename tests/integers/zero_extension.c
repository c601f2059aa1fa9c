// Truncating and widening again clears the upper bits.
#include "../test.h"

NOINLINE void show(u64 x) {
  printf("%lx %lx %lx %lx\n", (u64)(u8)x, (u64)(u16)x, (u64)(u32)x, (u64)((u32)x + 0x90000000u));
}

int main(void) {
  show(hide(0xfedcba9876543210ul));
  show(hide(-1ul));
}
