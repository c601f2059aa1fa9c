// floor, ceil, trunc, round and rint differ at halves and keep the sign of zero.
#include "../test.h"

NOINLINE void show(double x) {
  printf("%.0f %.0f %.0f %.0f %.0f\n", __builtin_floor(x), __builtin_ceil(x), __builtin_trunc(x),
         __builtin_round(x), __builtin_rint(x));
}

int main(void) {
  double v[] = {2.5, -2.5, -0.3, 0.49999999999999994, 4503599627370497.0};
  for (int i = 0; i < 5; i++) show(hide(v[i]));
}
