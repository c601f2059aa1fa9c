// Assigning a struct copies it, so later changes do not show.
#include "../test.h"

struct box {
  int v[5];
  char name[6];
};

int main(void) {
  struct box a = {{1, 2, 3, 4, hide(5)}, "first"}, b = a;
  a.v[4] = 0;
  b.name[0] = 'F';
  struct box c = b;
  b = a;
  printf("%d %s %d %s\n", b.v[4], b.name, c.v[4], c.name);
}
