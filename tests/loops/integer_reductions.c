// Sum, minimum, maximum and xor are reduced in one loop.
#include "../test.h"

int v[67];

int main(void) {
  int n = hide(67), sum = 0, low = 1 << 30, x = 0;
  unsigned high = 0;
  for (int i = 0; i < n; i++) v[i] = (i * 7919 % 211) - 100;
  for (int i = 0; i < n; i++) {
    sum += v[i];
    x ^= v[i];
    low = v[i] < low ? v[i] : low;
    high = (unsigned)v[i] > high ? v[i] : high;
  }
  printf("%d %d %u %d\n", sum, low, high, x);
}
