// A variable-length matrix is passed with its run-time stride.
#include "../test.h"

NOINLINE long trace(int n, long m[n][n]) {
  long s = 0;
  for (int i = 0; i < n; i++) s += m[i][i];
  return s;
}

int main(void) {
  int n = hide(7);
  long m[n][n];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) m[i][j] = i * 10 + j;
  printf("%ld %zu\n", trace(n, m), sizeof m);
}
