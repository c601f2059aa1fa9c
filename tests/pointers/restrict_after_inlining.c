// A restrict promise holds for one call only, not between calls.
#include "../test.h"

static inline void step(int *restrict to, const int *restrict from) { *to = *from + 1; }

int main(void) {
  int a = 0, b = 0, *p = hide(&a), *q = hide(&b);
  for (int i = 0; i < hide(5); i++) {
    step(p, q);
    int *t = p;
    p = q;
    q = t;
  }
  printf("%d %d\n", a, b);
}
