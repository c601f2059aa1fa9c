// fabs, negation and copysign touch only the sign bit.
#include "../test.h"

NOINLINE void show(double a, float b) {
  printf("%g %g %g %g\n", __builtin_fabs(a), -b, __builtin_copysign(a, b), __builtin_copysignf(b, a));
}

int main(void) {
  show(hide(-1.5), hide(0.f));
  show(hide(__builtin_inf()), hide(-2.f));
}
