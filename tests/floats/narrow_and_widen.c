// Narrowing to float rounds ties to even and is not undone by widening.
#include "../test.h"

NOINLINE double through(double x) { return (float)x; }

int main(void) {
  printf("%a %a %a\n", through(hide(1 + 0x1p-24)), through(hide(1 + 0x3p-24)), through(hide(0.1)));
}
