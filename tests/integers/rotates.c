// Rotations written with shifts, and by built-ins, including by zero.
#include "../test.h"

NOINLINE void show(u64 x, unsigned n) {
  u32 w = x;
  printf("%x %lx %x %x\n", w << (n & 31) | w >> (-n & 31), x >> 7 | x << 57, __builtin_rotateleft8(x, n),
         __builtin_rotateright16(x, n));
}

int main(void) {
  for (unsigned n = 0; n < 40; n += 13) show(hide(0x0123456789abcdeful), hide(n));
}
