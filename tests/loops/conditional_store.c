// A store under a condition never touches read-only memory.
#include "../test.h"

static const int fixed[20] = {1, 2, 3};

NOINLINE void clamp(int *v, int n) {
  for (int i = 0; i < n; i++)
    if (v[i] < 0) v[i] = 0;
}

int main(void) {
  int v[20] = {-4, 5, -6};
  clamp(hide((int *)fixed), hide(20));
  clamp(v, hide(20));
  printf("%d %d %d\n", v[0], v[1], v[2]);
}
