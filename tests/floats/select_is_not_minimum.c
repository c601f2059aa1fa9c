// A compare-and-select returns its second choice for NaN and for equal zeros.
#include "../test.h"

NOINLINE void show(double a, double b) { printf("%g %g %g\n", a < b ? a : b, a > b ? a : b, a <= b ? a : b); }

int main(void) {
  show(hide(__builtin_nan("")), hide(1.0));
  show(hide(1.0), hide(__builtin_nan("")));
  show(hide(-0.0), hide(0.0));
}
