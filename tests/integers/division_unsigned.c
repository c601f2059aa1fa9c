// Unsigned division treats the top bit as magnitude.
#include "../test.h"

int main(void) {
  u32 a = hide(0xfffffff0u);
  u64 b = hide(0xfffffffffffffff0ul);
  printf("%u %u %lu %lu %lu\n", a / hide(7u), a % hide(0x80000001u), b / hide(7ul), b % hide(1000ul),
         b / hide(1ul << 63));
}
