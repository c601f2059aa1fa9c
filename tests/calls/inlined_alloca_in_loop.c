// A callee's alloca is freed at its return, even if it is inlined into a loop.
#include "../test.h"

static int scratch(int n) {
  char *p = __builtin_alloca(n);
  p[n - 1] = 1;
  return *hide(p + n - 1);
}

int main(void) {
  int s = 0;
  for (int i = 0; i < 5000; i++) s += scratch(hide(40000));
  printf("%d\n", s);
}
