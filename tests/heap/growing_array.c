// realloc keeps the contents as an array doubles.
#include "../test.h"

int main(void) {
  long *v = 0, capacity = 0, sum = 0, n = hide(100000);
  for (long i = 0; i < n; i++) {
    if (i == capacity) v = realloc(v, (capacity = capacity * 2 + 1) * sizeof *v);
    v[i] = i * 3;
  }
  for (long i = 0; i < n; i++) sum += v[i] ^ i;
  printf("%ld\n", sum);
  free(v);
}
