// A pair that no longer fits goes to the stack, and a later integer takes the last register.
#include "../test.h"

struct pair {
  long a, b;
};

NOINLINE void show(int a, int b, int c, int d, int e, struct pair p, int f) {
  printf("%d %ld %ld %d\n", a + b + c + d + e, p.a, p.b, f);
}

int main(void) { show(1, 2, 3, 4, 5, (struct pair){hide(6), 7}, hide(8)); }
