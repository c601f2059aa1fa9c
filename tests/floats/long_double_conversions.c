// long double holds every 64-bit integer exactly.
#include "../test.h"

int main(void) {
  long double a = hide(-1ul), b = hide(-9007199254740993l);
  printf("%lu %ld %d %.1f %g\n", (u64)(a - 2), (i64)b, (int)hide(-7.9L), (double)b, (float)a);
}
