// Wide values are read and written at odd addresses.
#include "../test.h"

int main(void) {
  u8 bytes[24];
  for (int i = 0; i < 24; i++) bytes[i] = i;
  u8 *p = hide(bytes + 3);
  u64 x;
  double d = 1.5;
  memcpy(&x, p, 8);
  memcpy(p + 6, &d, 8);
  printf("%lx %x %x\n", x, bytes[15], bytes[16]);
}
