// A carry ripples through a 256-bit addition.
#include "../test.h"

int main(void) {
  u64 a[4] = {-1ul, -1ul, 5, 0}, b[4] = {hide(1ul), 0, -6ul, 7}, carry = 0;
  for (int i = 0; i < 4; i++) printf("%lx ", __builtin_addcl(a[i], b[i], carry, &carry));
  printf("%lu\n", carry);
}
