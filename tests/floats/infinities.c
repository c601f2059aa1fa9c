// Overflow gives infinity, which then absorbs and compares.
#include "../test.h"

int main(void) {
  double big = hide(1e308), inf = big * 10;
  printf("%g %g %g %d %d %g\n", inf, -inf + big, 1 / inf, inf > big, inf - inf == 0, (float)big);
}
