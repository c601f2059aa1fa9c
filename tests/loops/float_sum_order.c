// A float sum keeps its order, since another rounds differently.
#include "../test.h"

NOINLINE float sum(float *v, int n) {
  float s = 0;
  for (int i = 0; i < n; i++) s += v[i];
  return s;
}

int main(void) {
  float v[40];
  for (int i = 0; i < 40; i++) v[i] = i % 4 == 0 ? 1e8f : i % 4 == 2 ? -1e8f : i;
  printf("%g\n", sum(v, hide(40)));
}
