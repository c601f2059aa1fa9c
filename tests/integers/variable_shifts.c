// Shifts by a register amount, with several amounts live at once.
#include "../test.h"

NOINLINE void show(i64 x, int a, int b, int c) {
  printf("%lx %lx %lx %x %d\n", (u64)x << a, (u64)x >> b, x >> c, (u32)x >> a, a + b + c);
}

int main(void) {
  show(hide(-0x123456789l), hide(0), hide(63), hide(63));
  show(hide(-0x123456789l), hide(31), hide(1), hide(32));
}
