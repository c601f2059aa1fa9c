// A switch whose default cannot happen still reaches every case.
#include "../test.h"

NOINLINE int apply(unsigned op, int x) {
  switch (op & 3) {
  case 0: return x + 3;
  case 1: return x * 3;
  case 2: return x - 3;
  case 3: return x / 3;
  default: __builtin_unreachable();
  }
}

int main(void) {
  for (unsigned op = 4; op < 8; op++) printf("%d\n", apply(op, hide(20)));
}
