// Source and destination overlap at each small distance.
#include "../test.h"

NOINLINE void add(float *to, const float *from, int n) {
  for (int i = 0; i < n; i++) to[i] = from[i] + 1;
}

int main(void) {
  for (int d = -9; d <= 9; d += 2) {
    float v[64] = {0}, s = 0;
    add(v + 10 + d, v + 10, hide(40));
    for (int i = 0; i < 64; i++) s += v[i];
    printf("%g ", s);
  }
  putchar('\n');
}
