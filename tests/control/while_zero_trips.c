// A loop whose test fails at once never runs its body.
#include "../test.h"

NOINLINE int halvings(int n) {
  int steps = 0;
  while (n > 1) {
    n /= 2;
    steps++;
  }
  return steps;
}

int main(void) { printf("%d %d %d %d\n", halvings(-5), halvings(1), halvings(2), halvings(1000)); }
