// Rows of different lengths hang from an array of pointers.
#include "../test.h"

int main(void) {
  int n = hide(30);
  long **rows = malloc(n * sizeof *rows);
  for (int i = 0; i < n; i++) {
    rows[i] = malloc((i + 1) * sizeof **rows);
    rows[i][0] = rows[i][i] = 1;
    for (int j = 1; j < i; j++) rows[i][j] = rows[i - 1][j - 1] + rows[i - 1][j];
  }
  printf("%ld\n", rows[29][14]);
}
