// The four operations round correctly, with operands in either order.
#include "../test.h"

int main(void) {
  double a = hide(0.1), b = hide(3.0);
  printf("%a %a %a %a %a %a\n", a + b, a - b, b - a, a * b, a / b, b / a);
}
