// Complex products and quotients, passed and returned by value.
#include "../test.h"

NOINLINE _Complex double ratio(_Complex double a, _Complex float b) { return a * a / b; }

NOINLINE _Complex float square(_Complex float a) { return a * a; }

int main(void) {
  _Complex double r = ratio(hide(3.0) + 4.0i, square(hide(1.f) + 2.0if));
  printf("%.6f %.6f\n", __real__ r, __imag__ r);
}
