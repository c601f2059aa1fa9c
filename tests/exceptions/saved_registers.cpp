// Unwinding restores the registers that the thrower's frames had saved.
#include "../test.h"

NOINLINE long busy(long n) {
  long a = hide(n), b = hide(n + 1), c = hide(n + 2), d = hide(n + 3);
  if (!n) throw 0;
  return busy(n - 1) * a + b * c + d;
}

int main() {
  long a = hide(1), b = hide(2), c = hide(3), d = hide(4), e = hide(5);
  try {
    busy(3);
  } catch (int) {
    a += 10;
  }
  printf("%ld %ld %ld %ld %ld\n", a, b, c, d, e);
}
