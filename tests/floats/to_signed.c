// Conversion to a signed integer truncates towards zero.
#include "../test.h"

NOINLINE void show(double x) { printf("%d %d %ld %d\n", (i8)x, (int)x, (long)(x * 1e15), (i16)(float)x); }

int main(void) {
  show(hide(2.999));
  show(hide(-2.999));
  show(hide(-0.5));
  show(hide(127.9));
}
