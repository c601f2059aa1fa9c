// A mostly zero array keeps its few values in place.
#include "../test.h"

int sparse[1000] = {[1] = 5, [30] = 6};

struct {
  char c;
  long l;
} padded[3] = {[1] = {'x', -1}};

int main(void) {
  printf("%d %d %d %c %ld %ld\n", sparse[1], sparse[30], sparse[999], padded[1].c, padded[1].l, padded[2].l);
}
