// long double goes on the stack, comes back in st0, and may be ignored.
#include "../test.h"

NOINLINE long double blend(int n, long double a, double b, long double c) {
  putchar('.');
  return n ? blend(n - 1, c, b, a) * 2 + a : b - c;
}

int main(void) {
  for (int i = 0; i < 10; i++) blend(0, 1, 2, 3);
  printf("%Lg\n", blend(hide(9), 1.5L, 2, -4.25L));
}
