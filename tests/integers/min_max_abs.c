// Minimum, maximum and magnitude, with both signs.
#include "../test.h"

NOINLINE void show(int a, int b) {
  printf("%d %d %u %d %ld\n", a < b ? a : b, a > b ? a : b, (u32)a < (u32)b ? a : b, __builtin_abs(a),
         __builtin_labs((long)b * 3));
}

int main(void) {
  show(hide(-7), hide(3));
  show(hide(9), hide(-2147483647));
}
