// No vector register survives a call.
#include "../test.h"

NOINLINE double noisy(double x) {
  printf("%.2f ", x);
  return x / 2;
}

int main(void) {
  double a = hide(1.5), b = hide(2.5);
  float c = hide(3.5f);
  double r = a * noisy(b) + c;
  r += noisy(r) * b;
  printf("%g %g %g %g\n", a, b, c, r);
}
