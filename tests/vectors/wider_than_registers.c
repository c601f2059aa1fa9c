// A 512-bit vector is split, and carried round a loop.
#include "../test.h"

typedef float V __attribute__((vector_size(64)));

int main(void) {
  V x, sum = {0};
  for (int i = 0; i < 16; i++) x[i] = i;
  for (int n = hide(5); n; n--) sum = sum * 2 + x;
  printf("%g %g %g\n", sum[1], sum[8], sum[hide(15)]);
}
