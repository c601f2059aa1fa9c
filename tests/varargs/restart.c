// A list can be started a second time.
#include "../test.h"

NOINLINE int count_above_mean(int n, ...) {
  va_list ap;
  int sum = 0, above = 0;
  va_start(ap, n);
  for (int i = 0; i < n; i++) sum += va_arg(ap, int);
  va_end(ap);
  va_start(ap, n);
  for (int i = 0; i < n; i++) above += va_arg(ap, int) * n > sum;
  va_end(ap);
  return above;
}

int main(void) { printf("%d\n", count_above_mean(7, 1, 9, 2, 8, 3, 7, 30)); }
