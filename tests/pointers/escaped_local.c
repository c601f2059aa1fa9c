// A local whose address was saved is changed by a later call.
#include "../test.h"

static int *saved;

NOINLINE void keep(int *p) { saved = p; }

NOINLINE void bump(void) { ++*saved; }

int main(void) {
  int x = 1;
  keep(&x);
  x = 10;
  bump();
  int first = x;
  bump();
  printf("%d %d\n", first, x);
}
