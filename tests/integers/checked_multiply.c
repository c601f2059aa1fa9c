// Overflow of multiplication at 8 and 64 bits.
#include "../test.h"

NOINLINE void show(i64 a, i64 b) {
  i64 s;
  u64 u;
  i8 n;
  int x = __builtin_mul_overflow(a, b, &s), y = __builtin_umull_overflow(a, b, &u),
      z = __builtin_mul_overflow((i8)a, (i8)b, &n);
  printf("%d:%ld %d:%lu %d:%d\n", x, s, y, u, z, n);
}

int main(void) {
  show(hide(1l << 32), hide(1l << 31));
  show(hide(-16l), hide(8l));
  show(hide(16l), hide(8l));
}
