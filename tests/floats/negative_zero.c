// Identities that fail for negative zero are not applied.
#include "../test.h"

NOINLINE void show(double x) { printf("%g %g %g %g %g %g\n", x + 0.0, x - 0.0, 0.0 - x, -x, x * 0.0, 1 / x); }

int main(void) {
  show(hide(0.0));
  show(hide(-0.0));
}
