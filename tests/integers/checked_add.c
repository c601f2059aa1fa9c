// Overflow of addition and subtraction, signed and unsigned.
#include "../test.h"

NOINLINE void show(int a, int b) {
  int s;
  unsigned u;
  int o = __builtin_add_overflow(a, b, &s);
  printf("%d:%d ", o, s);
  o = __builtin_sub_overflow(a, b, &s);
  printf("%d:%d ", o, s);
  o = __builtin_uadd_overflow(a, b, &u);
  printf("%d:%u ", o, u);
  o = __builtin_usub_overflow(a, b, &u);
  printf("%d:%u\n", o, u);
}

int main(void) {
  show(hide(2147483647), hide(1));
  show(hide(-2), hide(2147483647));
  show(hide(3), hide(4));
}
