// fmin and fmax ignore a NaN on either side.
#include "../test.h"

NOINLINE void show(double a, double b) {
  printf("%g %g %g\n", __builtin_fmin(a, b), __builtin_fmax(a, b), __builtin_fminf(a, b));
}

int main(void) {
  show(hide(__builtin_nan("")), hide(1.0));
  show(hide(2.0), hide(__builtin_nan("")));
  show(hide(-3.0), hide(4.0));
}
