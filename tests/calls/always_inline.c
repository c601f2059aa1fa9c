// Forced inlining nests, with several returns and a local array.
#include "../test.h"

#define FORCED static inline __attribute__((always_inline))

FORCED int clamp(int x) {
  if (x < 0) return 0;
  if (x > 3) return 3;
  return x;
}

FORCED int lookup(int x) {
  int v[4] = {10, 20, 30, 40};
  v[clamp(x)]++;
  return v[clamp(x)] + v[0];
}

int main(void) {
  for (int x = -1; x < hide(5); x++) printf("%d\n", lookup(x));
}
