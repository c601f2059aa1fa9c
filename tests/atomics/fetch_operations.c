// Each read-modify-write returns the old value.
#include "../test.h"

#define APPLY(op, x) printf("%d ", __atomic_fetch_##op(&cell, x, __ATOMIC_SEQ_CST))
int cell = 12;

int main(void) {
  APPLY(add, 5);
  APPLY(sub, 2);
  APPLY(and, 6);
  APPLY(or, 9);
  APPLY(xor, 3);
  APPLY(nand, 4);
  APPLY(max, 2);
  APPLY(min, -8);
  printf("%d\n", cell);
}
