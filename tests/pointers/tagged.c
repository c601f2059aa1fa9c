// A pointer survives a trip through an integer with a tag in its low bits.
#include "../test.h"

int main(void) {
  long x = 5;
  u64 tagged = hide((u64)&x | 3);
  *(long *)(tagged & ~7ul) += tagged & 7;
  printf("%ld\n", x);
}
