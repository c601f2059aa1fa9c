// Subnormal numbers are not flushed to zero.
#include "../test.h"

int main(void) {
  double d = hide(0x1p-1022);
  float f = hide(0x1p-126f);
  printf("%g %g %g %g\n", d / 4, d * 0x1p-52, d * 0x1p-53, f / 1024);
}
