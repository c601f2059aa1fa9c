// A handler sees each variable as it was at the call that threw.
#include "../test.h"

NOINLINE void maybe(int n) {
  if (!n) throw n;
}

NOINLINE void run(int n) {
  long stage = 1;
  double weight = 0.5;
  try {
    maybe(n);
    stage = 20, weight *= n;
    maybe(n - 1);
    stage += n, weight += 4;
    maybe(n - 2);
    stage = -1;
  } catch (int) {
    putchar('!');
  }
  printf("%ld %g\n", stage, weight);
}

int main() {
  for (int n = 0; n < 4; n++) run(hide(n));
}
