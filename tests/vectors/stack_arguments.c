// The ninth vector argument goes on the stack.
#include "../test.h"

typedef double V __attribute__((vector_size(16)));

NOINLINE V last(V a, V b, V c, V d, V e, V f, V g, V h, V i, V j) { return a + h * 10 + i * 100 + j * 1000; }

int main(void) {
  V x = {hide(1.0), 2}, r = last(x, x, x, x, x, x, x, x + 1, x + 2, x + 3);
  printf("%g %g\n", r[0], r[1]);
}
