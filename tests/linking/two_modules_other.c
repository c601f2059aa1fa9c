// The other half of two_modules.c.
#include "../test.h"

int shared;
int from_main(void);

static int own(void) { return 200; }

int bump(void) {
  shared++;
  return hide(&own)() + from_main();
}
