// Each element depends on the one three places back.
#include "../test.h"

int v[50] = {1, 2, 3};

int main(void) {
  int n = hide(50);
  for (int i = 3; i < n; i++) v[i] = v[i - 3] + i;
  printf("%d %d %d\n", v[47], v[48], v[49]);
}
