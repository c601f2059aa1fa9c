// A pointer difference divides exactly by the element size.
#include "../test.h"

struct item {
  int v[3];
};

NOINLINE long distance(struct item *a, struct item *b) { return a - b; }

int main(void) {
  struct item v[20];
  printf("%ld %ld\n", distance(hide(v + 17), v + 2), distance(hide(v + 1), v + 20));
}
