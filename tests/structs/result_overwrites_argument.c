// A large result is assigned to the variable that was the argument.
#include "../test.h"

struct matrix {
  long a, b, c, d;
};

NOINLINE struct matrix times(struct matrix x, struct matrix y) {
  return (struct matrix){x.a * y.a + x.b * y.c, x.a * y.b + x.b * y.d, x.c * y.a + x.d * y.c,
                         x.c * y.b + x.d * y.d};
}

int main(void) {
  struct matrix m = {1, 1, 1, 0};
  for (int i = 0; i < hide(6); i++) m = times(m, m);
  printf("%ld\n", m.b);
}
