// Each class of number is recognised.
#include "../test.h"

NOINLINE void show(double x) {
  printf("%d %d%d%d%d %d\n", __builtin_fpclassify(0, 1, 2, 3, 4, x), __builtin_isnan(x),
         __builtin_isinf(x) != 0, __builtin_isfinite(x), __builtin_isnormal((float)x),
         __builtin_signbit(x) != 0);
}

int main(void) {
  double v[] = {__builtin_nan(""), -__builtin_inf(), 1, 1e-40, 1e-310, -0.0};
  for (int i = 0; i < 6; i++) show(hide(v[i]));
}
