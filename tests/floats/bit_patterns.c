// Floats and integers exchange their bits through a union.
#include "../test.h"

int main(void) {
  union {
    float f;
    u32 u;
  } s = {hide(10.f)};

  union {
    u64 u;
    double d;
  } d = {hide(0x400921fb54442d18ul)};

  s.u = 0x5f3759df - (s.u >> 1);
  d.d *= 2;
  printf("%.8f %lx\n", s.f, d.u);
}
