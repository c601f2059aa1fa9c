// long double keeps 64 bits of significand.
#include "../test.h"

int main(void) {
  long double a = hide(1.0L), tiny = hide(0x1p-63L);
  printf("%d %.19Lf %.19Lf\n", a + tiny > a, a / 3, (a - tiny) * 7 - 2);
}
