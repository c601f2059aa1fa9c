// A pointer chosen at run time names one of two locals.
#include "../test.h"

NOINLINE int run(int which) {
  int a = 1, b = 2, *p = which ? &a : &b;
  *p += 10;
  return a * 100 + b;
}

int main(void) { printf("%d %d\n", run(hide(0)), run(hide(1))); }
