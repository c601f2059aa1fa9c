// Products that shifts and address arithmetic can replace.
#include "../test.h"

NOINLINE void show(u32 x) {
  printf("%u %u %u %u %u %u %u %u\n", x * 3, x * 5, x * 9, x * 10, x * 15, x * 45, x * -1, x * -8);
}

int main(void) {
  show(hide(7));
  show(hide(0x9abcdef1));
}
