// A failed exchange reports what it found, at 8 and 64 bits.
#include "../test.h"

#define SWAP(p, old, new) __atomic_compare_exchange_n(p, old, new, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)
u8 small = 200;
long large = 1l << 40;

int main(void) {
  u8 s = 1;
  long l = 1l << 40;
  int a = SWAP(&small, &s, 7), b = SWAP(&small, &s, 8), c = SWAP(&large, &l, -1);
  printf("%d%d%d %d %d %ld\n", a, b, c, s, small, large);
}
