// A mixed struct is split between the two register classes, in either order.
#include "../test.h"

struct id {
  int i;
  double d;
};

struct di {
  double d;
  int i;
};

NOINLINE struct di turn(struct id v) { return (struct di){v.d * 2, v.i + 1}; }

int main(void) {
  struct di r = turn((struct id){hide(4), hide(1.25)});
  printf("%g %d\n", r.d, r.i);
}
