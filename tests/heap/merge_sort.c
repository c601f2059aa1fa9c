// Recursive calls each allocate and free a scratch buffer.
#include "../test.h"

static void sort(int *v, int n) {
  if (n < 2) return;
  int half = n / 2, *left = malloc(half * sizeof *v);
  sort(v, half);
  sort(v + half, n - half);
  memcpy(left, v, half * sizeof *v);
  for (int i = 0, j = half, k = 0; i < half;) v[k++] = j < n && v[j] < left[i] ? v[j++] : left[i++];
  free(left);
}

int main(void) {
  int v[101];
  for (int i = 0; i < 101; i++) v[i] = i * 37 % 101 * 2;
  sort(v, hide(101));
  printf("%d %d %d\n", v[0], v[33], v[100]);
}
