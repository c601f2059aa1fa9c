// _Float16 rounds on each assignment and overflows early.
#include "../test.h"

int main(void) {
  _Float16 a = hide(2048.f), b = hide(0.1);
  _Float16 sum = a + 1, big = a * a;
  printf("%g %g %.8f %d\n", (double)sum, (double)big, (double)b, b < a);
}
