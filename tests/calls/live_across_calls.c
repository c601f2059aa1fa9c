// More integers are live across a call than there are saved registers.
#include "../test.h"

NOINLINE long churn(long x) {
  char text[32];
  return snprintf(text, sizeof text, "%ld", x);
}

int main(void) {
  long a = hide(1), b = hide(2), c = hide(3), d = hide(4), e = hide(5), f = hide(6), g = hide(7), h = hide(8);
  for (int i = 0; i < 5; i++) {
    a += churn(h) * b;
    c += churn(a) * d;
    e += churn(c) * f;
    h += churn(e) * g;
  }
  printf("%ld %ld %ld %ld %ld\n", a, c, e, h, b + d + f + g);
}
