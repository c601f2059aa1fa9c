// A loop with two entries has no single header.
#include "../test.h"

NOINLINE int walk(int n, int second) {
  int x = 1;
  if (second) goto b;
a:
  x = x * 3 + 1;
  if (--n <= 0) return x;
b:
  x ^= n;
  if (--n > 0) goto a;
  return -x;
}

int main(void) { printf("%d %d %d %d\n", walk(5, 0), walk(5, 1), walk(8, 0), walk(1, 1)); }
