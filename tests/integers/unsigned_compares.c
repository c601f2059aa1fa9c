// Unsigned comparisons with the constant on either side.
#include "../test.h"

NOINLINE void show(u64 a) {
  printf("%d%d%d%d%d\n", a < 0x80000000, 0x7fffffff < a, a >= -128ul, 10 >= a, (u32)a > 0xfffffff0);
}

int main(void) {
  show(hide(10ul));
  show(hide(0x80000000ul));
  show(hide(-128ul));
  show(hide(0xfffffffful));
}
