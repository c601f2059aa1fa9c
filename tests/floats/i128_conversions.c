// Conversions between 128-bit integers and floats.
#include "../test.h"

int main(void) {
  i128 a = hide(-1e30);
  u128 b = hide(3e38f);
  printf("%lx %lx %lx %.17g %.9g\n", (u64)(a >> 64), (u64)a, (u64)(b >> 64), (double)(a + 12345),
         (float)(b / 7));
}
