// An inner bound depends on the outer counter.
#include "../test.h"

double m[9][9], x[9];

int main(void) {
  int n = hide(9);
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) m[i][j] = i + 2 * j + 1;
  for (int i = 0; i < n; i++) {
    double s = i + 1;
    for (int j = 0; j < i; j++) s -= m[i][j] * x[j];
    x[i] = s / m[i][i];
  }
  printf("%.17g\n", x[8]);
}
