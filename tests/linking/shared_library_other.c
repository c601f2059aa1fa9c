// The library for shared_library.c.
// clang: -fPIC
#include "../test.h"

int calls;
_Thread_local int last;
int offset(void);

__attribute__((constructor)) static void start(void) { calls = 10; }

int twice(int (*f)(int), int x) {
  calls++;
  last = f(x);
  return f(last) + offset();
}
