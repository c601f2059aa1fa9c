// The other user of the inline function in comdat.cpp.
#include "../test.h"

inline int next() {
  static int n = hide(10);
  return ++n;
}

int other() { return next(); }
