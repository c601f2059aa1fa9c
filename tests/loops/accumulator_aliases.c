// The accumulator in memory is one of the elements summed.
#include "../test.h"

NOINLINE void sum(int *total, int *v, int n) {
  for (int i = 0; i < n; i++) *total += v[i];
}

int main(void) {
  int v[] = {1, 2, 3, 4, 5};
  sum(hide(v + 2), v, hide(5));
  printf("%d\n", v[2]);
}
