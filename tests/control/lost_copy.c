// The value from the previous iteration is used after the loop.
#include "../test.h"

NOINLINE int before_last(int limit) {
  int x = 1, previous;
  do {
    previous = x;
    x = x * 2 + 1;
  } while (x < limit);
  return previous;
}

int main(void) { printf("%d %d\n", before_last(hide(2)), before_last(hide(100))); }
