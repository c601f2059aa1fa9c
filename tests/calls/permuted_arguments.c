// Passing parameters on in another order needs a cycle of moves.
#include "../test.h"

NOINLINE long digits(long a, long b, long c, long d, long e, long f) {
  return ((((a * 10 + b) * 10 + c) * 10 + d) * 10 + e) * 10 + f;
}

NOINLINE long shuffle(long a, long b, long c, long d, long e, long f) { return digits(b, c, a, e, d, a) + f; }

int main(void) { printf("%ld\n", shuffle(hide(1), hide(2), hide(3), hide(4), hide(5), hide(6000000))); }
