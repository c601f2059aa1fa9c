// An unsigned counter runs down through zero.
#include "../test.h"

int main(void) {
  int v[6] = {1, 2, 3, 4, 5, 6}, r = 0;
  for (unsigned i = hide(6u); i--;) r = r * 10 + v[i];
  printf("%d\n", r);
}
