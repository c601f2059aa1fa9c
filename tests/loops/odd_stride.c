// A stride that does not divide the range leaves the counter past the bound.
#include "../test.h"

NOINLINE int last(int n) {
  int i, s = 0;
  for (i = 2; i < n; i += 7) s += i;
  return s * 100 + i;
}

int main(void) { printf("%d %d %d %d\n", last(hide(0)), last(hide(9)), last(hide(10)), last(hide(60))); }
