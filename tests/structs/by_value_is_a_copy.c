// A callee's changes to a large argument stay in the callee.
#include "../test.h"

struct big {
  long v[9];
};

static long spoil(struct big b) {
  b.v[0] += b.v[8];
  return *hide(&b.v[0]);
}

int main(void) {
  struct big b = {{1, [8] = 40}};
  long first = spoil(b), second = spoil(b);
  printf("%ld %ld %ld\n", first, second, b.v[0]);
}
