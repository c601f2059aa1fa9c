// An inline function's static variable exists once across modules.
#include "../test.h"

inline int next() {
  static int n = hide(10);
  return ++n;
}

int other();

int main() {
  next();
  other();
  printf("%d\n", next());
}
