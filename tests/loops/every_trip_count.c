// A vectorisable loop writes exactly n elements, for each n.
#include "../test.h"

NOINLINE void scale(int *restrict to, const int *restrict from, int n) {
  for (int i = 0; i < n; i++) to[i] = from[i] * 3 + i;
}

int main(void) {
  unsigned h = 0;
  int from[72], to[72];
  for (int n = 0; n <= 70; n++) {
    for (int i = 0; i < 72; i++) from[i] = i ^ n, to[i] = -1;
    scale(to + 1, from, n);
    for (int i = 0; i < 72; i++) h = h * 31 + to[i];
  }
  printf("%x\n", h);
}
