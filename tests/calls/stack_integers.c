// Integers past the sixth go on the stack, whatever their width.
#include "../test.h"

NOINLINE void show(long a, int b, short c, char d, long e, int f, i8 g, u16 h, int i, long j) {
  printf("%ld %d %d %d %ld %d %d %d %d %ld\n", a, b, c, d, e, f, g, h, i, j);
}

int main(void) { show(1, 2, 3, 4, 5, 6, hide(-7), hide(65535), hide(-9), 1l << 40); }
