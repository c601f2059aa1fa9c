// Shuffles reverse, interleave and broadcast lanes.
#include "../test.h"

typedef short V __attribute__((vector_size(16)));

NOINLINE void show(V v) {
  for (int i = 0; i < 8; i++) printf("%d ", v[i]);
  putchar('\n');
}

int main(void) {
  V a = {hide(0), 1, 2, 3, 4, 5, 6, 7}, b = a + 10;
  show(__builtin_shufflevector(a, a, 7, 6, 5, 4, 3, 2, 1, 0));
  show(__builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11));
  show(__builtin_shufflevector(a, b, 13, 13, 13, 13, 2, 15, 0, 9));
}
