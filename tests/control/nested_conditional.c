// Nested conditional expressions of mixed types.
#include "../test.h"

NOINLINE double pick(int a, long b, float c) {
  return a < 0 ? (b ? b : c) : a == 0 ? (c > 1 ? 1 : c) : b < a ? a : -c;
}

int main(void) {
  for (int a = -1; a < 2; a++) printf("%g %g\n", pick(a, 0, .5f), pick(a, 4, 2.5f));
}
