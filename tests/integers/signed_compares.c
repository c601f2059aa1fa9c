// All six signed comparisons across the sign boundary.
#include "../test.h"

NOINLINE void show(int a, int b) { printf("%d%d%d%d%d%d\n", a<b, a <= b, a> b, a >= b, a == b, a != b); }

int main(void) {
  show(hide(-1), hide(1));
  show(hide(2147483647), hide(-2147483647 - 1));
  show(hide(5), hide(5));
}
