// Signed division by a power of two is not a plain shift.
#include "../test.h"

NOINLINE void show(long x) { printf("%ld %ld %ld %ld %d\n", x / 2, x / 16, x % 16, x / -8, (int)x % 2); }

int main(void) {
  show(hide(-1));
  show(hide(-17));
  show(hide(-16));
  show(hide(31));
}
