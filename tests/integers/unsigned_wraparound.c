// Unsigned arithmetic wraps at each width.
#include "../test.h"

int main(void) {
  u8 a = hide(200);
  u16 b = hide(65000);
  u32 c = hide(4000000000u);
  u64 d = hide(1ul);
  a += 100, b *= 3, c += c, d -= 2;
  printf("%u %u %u %lu %d\n", a, b, c, d, c + 600000000u < c);
}
