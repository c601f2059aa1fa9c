// A negative int index is sign-extended.
#include "../test.h"

NOINLINE long at(long *p, int i, i8 j) { return p[i] * 100 + p[j - 1]; }

int main(void) {
  long v[] = {1, 2, 3, 4, 5, 6};
  printf("%ld\n", at(v + 5, hide(-4), hide(-2)));
}
