// A loop of four iterations indexes a local array that can live in registers.
#include "../test.h"

NOINLINE int horner(int x) {
  int c[4] = {2, -3, 5, 7}, r = 0;
  for (int i = 0; i < 4; i++) r = r * x + c[i];
  return r;
}

int main(void) { printf("%d %d\n", horner(hide(3)), horner(hide(-10))); }
