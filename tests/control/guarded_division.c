// A division behind a test is not hoisted above it.
#include "../test.h"

NOINLINE int total(int n, int x, int by) {
  int sum = 0;
  for (int i = 0; i < n; i++) sum += by ? x / by : i;
  return sum;
}

int main(void) { printf("%d %d\n", total(hide(5), 100, hide(0)), total(hide(5), 100, hide(7))); }
