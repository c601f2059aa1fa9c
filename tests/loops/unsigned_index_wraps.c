// A 32-bit unsigned sum wraps before it indexes memory.
#include "../test.h"

NOINLINE int sum(int *p, unsigned base, int n) {
  int s = 0;
  for (int i = 0; i < n; i++) s += p[base + 4u + i];
  return s;
}

int main(void) {
  int v[] = {1, 20, 300, 4000};
  printf("%d\n", sum(v, hide(-3u), hide(3)));
}
