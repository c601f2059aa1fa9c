// A narrow store lands inside a wider one, and a wide load spans two.
#include "../test.h"

int main(void) {
  union {
    u64 all;
    u32 half[2];
    u16 quarter[4];
    u8 byte[8];
  } u;

  u.all = hide(0x1111111111111111ul);
  u.quarter[1] = 0xabcd;
  u.byte[7] = hide(0xee);
  printf("%lx %x %x\n", u.all, u.half[0], u.byte[3]);
}
