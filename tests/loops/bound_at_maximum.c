// A loop ends at the greatest int without overflow.
#include "../test.h"

NOINLINE long count(int from, int to) {
  long n = 0;
  for (int i = from; i < to; i++) n += i & 3;
  return n;
}

int main(void) {
  printf("%ld %ld\n", count(hide(2147483600), hide(2147483647)), count(hide(2147483647), hide(-2147483647)));
}
