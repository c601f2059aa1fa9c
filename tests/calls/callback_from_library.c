// qsort calls back into the program.
#include "../test.h"

static int descending(const void *a, const void *b) { return *(const int *)b - *(const int *)a; }

int main(void) {
  int v[40];
  for (int i = 0; i < 40; i++) v[i] = i * 17 % 41;
  qsort(v, 40, sizeof *v, descending);
  for (int i = 0; i < 40; i += 6) printf("%d ", v[i]);
  putchar('\n');
}
