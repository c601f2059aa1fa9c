// Two modules share functions and data, and keep their static names apart.
#include "../test.h"

extern int shared;
int bump(void);

static int own(void) { return 1; }

int from_main(void) { return hide(&own)(); }

int main(void) {
  shared = 5;
  int r = bump();
  printf("%d %d\n", r, shared);
}
