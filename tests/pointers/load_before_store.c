// A load is not folded into a use that comes after a store to the same place.
#include "../test.h"

NOINLINE int exchange(int *p, int *q, int x) {
  int old = *p;
  *q = x;
  return x + old;
}

int main(void) {
  int v = 5;
  printf("%d\n", exchange(hide(&v), hide(&v), hide(100)));
}
