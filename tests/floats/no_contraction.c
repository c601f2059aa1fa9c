// A product is rounded before it is added.
#include "../test.h"

int main(void) {
  double a = hide(1 + 0x1p-30), b = hide(1 - 0x1p-30);
  printf("%a\n", a * b - 1);
}
