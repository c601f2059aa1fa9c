// A second test of the same condition follows a side effect.
#include "../test.h"

NOINLINE int twice(int x) {
  int big = 0;
  if (x > 5) big = 1, putchar('>');
  putchar('|');
  if (big) x -= 5;
  if (x > 5) putchar('!');
  return x;
}

int main(void) {
  for (int x = 4; x < 13; x += 2) printf("%d\n", twice(x));
}
