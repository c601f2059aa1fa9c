// A function returns the function to call next.
#include "../test.h"

typedef int Unary(int);

static int halve(int x) { return x / 2; }

static int grow(int x) { return 3 * x + 1; }

NOINLINE Unary *rule(int x) { return x & 1 ? grow : halve; }

int main(void) {
  int steps = 0;
  for (int x = hide(27); x != 1; x = rule(x)(x)) steps++;
  printf("%d\n", steps);
}
