// An atomic float is updated through a loop of exchanges.
#include "../test.h"

_Atomic double total = 1.5;
_Atomic float part = 8;

int main(void) {
  total += hide(2.25);
  part /= 4;
  printf("%g %g\n", total, part);
}
