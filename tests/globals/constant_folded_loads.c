// Loads from constant data give the same at constant and run-time offsets.
#include "../test.h"

static const struct {
  short s[3];
  float f;
  const char *p;
} k = {{-1, 2, -3}, 0.5f, "abc"};

int main(void) {
  printf("%d %d %g %c %d %d\n", k.s[2], k.s[hide(2)], k.f, k.p[1], ((const u8 *)&k)[1],
         ((const u8 *)&k)[hide(1)]);
}
