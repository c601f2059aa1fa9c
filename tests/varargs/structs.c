// Small structs arrive in registers and large ones in memory.
#include "../test.h"

struct small {
  int i;
  double d;
};

struct large {
  long v[4];
};

NOINLINE void show(int n, ...) {
  va_list ap;
  va_start(ap, n);
  while (n--) {
    struct small s = va_arg(ap, struct small);
    struct large l = va_arg(ap, struct large);
    printf("%d %g %ld\n", s.i, s.d, l.v[3]);
  }
  va_end(ap);
}

int main(void) {
  show(2, (struct small){1, 2.5}, (struct large){{0, 0, 0, 3}}, (struct small){4, 5.5},
       (struct large){{0, 0, 0, 6}});
}
