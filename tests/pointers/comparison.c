// Pointers into one array are ordered, up to one past its end.
#include "../test.h"

int main(void) {
  int v[4], *p = hide(v + 1), *end = hide(v + 4);
  printf("%d%d%d%d%d\n", p<end, p >= end, p + 3 == end, p != 0, v> p);
}
