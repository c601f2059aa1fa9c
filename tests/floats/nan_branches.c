// Every ordered test of a NaN takes the false branch.
#include "../test.h"

NOINLINE void show(double a, double b) {
  if (a < b) putchar('<');
  if (a <= b) putchar('l');
  if (a == b) putchar('=');
  if (a != b) putchar('!');
  if (!(a >= b)) putchar('n');
  if (a > b) putchar('>');
  if (a != a) putchar('?');
  putchar('\n');
}

int main(void) {
  show(hide(__builtin_nan("")), 1);
  show(hide(1.0), __builtin_nan(""));
  show(hide(1.0), 1);
  show(hide(0.0), 1);
}
