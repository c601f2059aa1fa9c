// Transcendental functions and the remainder come from libm.
#include "../test.h"

int main(void) {
  double x = hide(0.75);
  printf("%.12f %.12f %.12f %.12f %g %.5f\n", __builtin_sin(x), __builtin_exp(x), __builtin_log(x),
         __builtin_pow(x, 2.5), __builtin_fmod(-10, x), __builtin_cosf(x));
}
