// Lanes are reduced to one value.
#include "../test.h"

typedef int V __attribute__((vector_size(32)));

int main(void) {
  V v = {hide(3), -1, 4, -1, 5, -9, 2, 6};
  printf("%d %d %d %d %d\n", __builtin_reduce_add(v), __builtin_reduce_mul(v), __builtin_reduce_min(v),
         __builtin_reduce_max(v), __builtin_reduce_xor(v));
}
