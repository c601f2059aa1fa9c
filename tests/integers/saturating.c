// Saturating sums stop at the ends of the range.
#include "../test.h"

NOINLINE void show(int a, int b) {
  printf("%d %d %u %u\n", __builtin_elementwise_add_sat(a, b), __builtin_elementwise_sub_sat(a, b),
         __builtin_elementwise_add_sat((u32)a, (u32)b), __builtin_elementwise_sub_sat((u32)a, (u32)b));
}

int main(void) {
  show(hide(2000000000), hide(2000000000));
  show(hide(-2000000000), hide(2000000000));
  show(hide(1), hide(2));
}
