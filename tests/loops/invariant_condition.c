// A test that does not change in the loop picks one of two bodies.
#include "../test.h"

NOINLINE int run(int *v, int n, int mode) {
  int s = 0;
  for (int i = 0; i < n; i++) {
    if (mode)
      v[i] += s;
    else
      v[i] -= i;
    s += v[i];
  }
  return s;
}

int main(void) {
  int v[9] = {5, 4, 3, 2, 1};
  for (int mode = 0; mode < 2; mode++) printf("%d\n", run(v, hide(9), hide(mode)));
}
