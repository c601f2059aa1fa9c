// Division by constants is exact at the ends of the signed range.
#include "../test.h"

NOINLINE void show(int x) {
  printf("%d %d %d %d %d %d\n", x / 3, x / 7, x / -5, x % 10, x / 641, x / 2147483647);
}

int main(void) {
  int v[] = {0, 6, -7, 2147483647, -2147483647 - 1};
  for (int i = 0; i < 5; i++) show(hide(v[i]));
}
