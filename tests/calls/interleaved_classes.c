// Integer and float arguments are counted separately.
#include "../test.h"

NOINLINE void show(double a, int b, float c, long d, const char *e, double f, char g) {
  printf("%g %d %g %ld %s %g %c\n", a, b, c, d, e, f, g);
}

int main(void) { show(hide(1.5), hide(2), hide(3.5f), hide(4l), "five", hide(6.5), '7'); }
