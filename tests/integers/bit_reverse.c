// Bit reversal at each width.
#include "../test.h"

int main(void) {
  u64 x = hide(0x0123456789abcdeful);
  printf("%x %x %x %lx\n", __builtin_bitreverse8(x), __builtin_bitreverse16(x), __builtin_bitreverse32(x),
         __builtin_bitreverse64(x));
}
