// Writing one bit-field leaves its neighbours, and signed ones extend.
#include "../test.h"

struct flags {
  unsigned a : 3;
  int b : 5;
  unsigned c : 1;
  int d : 17;
};

int main(void) {
  struct flags f = {7, -1, 0, 0}, *p = hide(&f);
  p->b = hide(-16);
  p->a += 2;
  p->d = hide(-65536);
  p->c = 1;
  printf("%d %d %d %d\n", f.a, f.b, f.c, f.d);
}
