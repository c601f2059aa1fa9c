// Two comparisons that can merge into one keep their end points.
#include "../test.h"

NOINLINE int inside(int x) { return (x >= -3 && x <= 4) + 2 * (x < -1 || x > 2); }

int main(void) {
  for (int x = -5; x < 7; x++) printf("%d", inside(hide(x)));
  printf(" %d\n", inside(hide(2147483647)));
}
