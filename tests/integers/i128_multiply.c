// A 128-bit factorial needs all the cross products.
#include "../test.h"

int main(void) {
  u128 f = 1;
  for (int i = 2; i <= hide(33); i++) f *= i;
  f *= f + 1;
  printf("%016lx%016lx\n", (u64)(f >> 64), (u64)f);
}
