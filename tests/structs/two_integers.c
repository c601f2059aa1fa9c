// A pair of longs travels in two registers each way.
#include "../test.h"

struct pair {
  long a, b;
};

NOINLINE struct pair flip(struct pair p) { return (struct pair){p.b, p.a}; }

int main(void) {
  struct pair p = flip((struct pair){hide(1), hide(-2)});
  printf("%ld %ld\n", p.a, p.b);
}
