// An indirect variadic call says how many vector registers it uses.
#include "../test.h"

int main(void) {
  int (*print)(const char *, ...) = hide(&printf);
  print("%d\n", 1);
  print("%g %d %g\n", 1.5, 2, 2.5);
}
