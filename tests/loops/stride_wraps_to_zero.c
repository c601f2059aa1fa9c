// Four steps of a counter add up to zero, so its vector never changes.
#include "../test.h"

int v[67];

int main(void) {
  int n = hide(67);
  for (int i = 0; i < n; i++) v[i] = (int)((u32)i << 31) % 211 - 100;
  printf("%d %d %d\n", v[0], v[33], v[66]);
}
