// Break and continue act on the innermost loop only.
#include "../test.h"

int main(void) {
  int sum = 0;
  for (int i = 0; i < hide(9); i++) {
    if (i % 3 == 1) continue;
    for (int j = 0;; j++) {
      if (j > i) break;
      if (j & 1) continue;
      sum += i * j;
    }
  }
  printf("%d\n", sum);
}
