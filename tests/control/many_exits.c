// Each exit of a loop brings its own result.
#include "../test.h"

NOINLINE int scan(const int *p, int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) {
    if (p[i] < 0) return -i;
    sum += p[i];
    if (sum > 20) return sum;
    if (!p[i]) break;
  }
  return sum + 1000;
}

int main(void) {
  int v[] = {3, 4, -1, 9, 9, 9, 2, 0, 5};
  for (int i = 0; i < 9; i++) printf("%d\n", scan(v + i, 9 - i));
}
