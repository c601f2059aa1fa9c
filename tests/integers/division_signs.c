// Signed division rounds towards zero and the remainder follows the dividend.
#include "../test.h"

int main(void) {
  for (int i = 0; i < 4; i++) {
    int a = hide(i & 1 ? -17 : 17), b = hide(i & 2 ? -5 : 5);
    printf("%d %d\n", a / b, a % b);
  }
}
