// An indirect call keeps its target while every argument register is loaded.
#include "../test.h"

typedef long Seven(long, long, long, long, long, long, long);

static long alternate(long a, long b, long c, long d, long e, long f, long g) {
  return a - b + c - d + e - f + g * 100;
}

NOINLINE long apply(long x, Seven *f, long y) { return f(y, x, y, x + 1, y * 2, x, y); }

int main(void) { printf("%ld\n", apply(hide(3), hide(&alternate), hide(10))); }
