// Byte swaps at three widths, and one spelt out in shifts.
#include "../test.h"

int main(void) {
  u64 x = hide(0x0102030405060708ul);
  u32 w = x;
  printf("%x %x %lx %x\n", __builtin_bswap16(x), __builtin_bswap32(x), __builtin_bswap64(x),
         w << 24 | (w & 0xff00) << 8 | (w >> 8 & 0xff00) | w >> 24);
}
