// The body changes the bound through a pointer.
#include "../test.h"

int limit = 10;

NOINLINE int run(int *p) {
  int i;
  for (i = 0; i < limit; i++) *p -= 1;
  return i;
}

int main(void) {
  int other = 0;
  printf("%d\n", run(hide(&other)));
  printf("%d\n", run(hide(&limit)));
}
