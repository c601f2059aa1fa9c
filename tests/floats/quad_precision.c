// __float128 keeps 113 bits of significand.
#include "../test.h"

int main(void) {
  __float128 one = hide(1), tiny = hide(0x1p-100), third = one / 3;
  printf("%g %d %.17g %ld\n", (double)(one + tiny - one), one + tiny > one, (double)(third - (double)third),
         (long)(third * 3000));
}
