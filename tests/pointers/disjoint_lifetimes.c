// Arrays of different scopes may share a slot, but not with one that is live.
#include "../test.h"

NOINLINE int fill(int *v, int x) {
  for (int i = 0; i < 16; i++) v[i] = x + i;
  return v[15];
}

int main(void) {
  int outer[16], s = fill(outer, 100);
  for (int i = 0; i < 2; i++) {
    {
      int a[16];
      s += fill(a, 1);
    }
    {
      int b[16], c[16];
      fill(b, 2);
      fill(c, 30);
      s += b[3] + c[3];
    }
  }
  printf("%d %d\n", s, outer[3]);
}
