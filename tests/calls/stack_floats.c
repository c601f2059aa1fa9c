// Floats past the eighth go on the stack.
#include "../test.h"

NOINLINE double weigh(double a, float b, double c, float d, double e, float f, double g, float h, float i,
                      double j, float k) {
  return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h + 100 * i + 1000 * j + 10000 * k;
}

int main(void) { printf("%.2f\n", weigh(1, 2, 3, 4, 5, 6, 7, 8, hide(.5f), hide(.25), hide(3.f))); }
