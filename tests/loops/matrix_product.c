// Three nested loops walk rows and columns of run-time size.
#include "../test.h"

NOINLINE void multiply(int n, int *c, int *a, int *b) {
  for (int i = 0; i < n; i++)
    for (int k = 0; k < n; k++)
      for (int j = 0; j < n; j++) c[i * n + j] += a[i * n + k] * b[k * n + j];
}

int a[121], b[121], c[121];

int main(void) {
  for (int i = 0; i < 121; i++) a[i] = i % 7, b[i] = i % 5 - 1;
  multiply(hide(11), c, a, b);
  printf("%d %d %d\n", c[0], c[60], c[120]);
}
