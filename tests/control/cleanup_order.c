// Cleanups run in reverse on every way out of a scope.
#include "../test.h"

static void done(char *name) { putchar(*name); }

#define SCOPED(v, c) __attribute__((cleanup(done))) char v = c

int main(void) {
  for (int i = 0; i < hide(4); i++) {
    SCOPED(a, 'a');
    if (i == 0) continue;
    SCOPED(b, 'b');
    if (i == 2) break;
    SCOPED(c, 'c');
  }
  putchar('\n');
}
