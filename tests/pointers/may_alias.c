// A load is repeated after a store through a pointer that may be the same.
#include "../test.h"

NOINLINE int update(int *a, int *b) {
  *a = 1;
  *b = 2;
  return *a;
}

int main(void) {
  int x, y;
  printf("%d %d\n", update(hide(&x), hide(&y)), update(hide(&x), hide(&x)));
}
