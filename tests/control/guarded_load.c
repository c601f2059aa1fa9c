// A conditional load of a null pointer does not become an unconditional one.
#include "../test.h"

NOINLINE int sum(int *p, int n) {
  int s = 0;
  for (int i = 0; i < n; i++) s += p ? *p : -1;
  return s;
}

int main(void) {
  int x = 4;
  printf("%d %d\n", sum(hide((int *)0), 3), sum(hide(&x), 3));
}
