// An exception passes through a realigned frame with a dynamic array.
#include "../test.h"

NOINLINE void fail(char *a, char *b) { throw *a + *b; }

NOINLINE void frame(int n) {
  alignas(64) char fixed[8] = {3};
  char *dynamic = (char *)__builtin_alloca(n);
  *dynamic = 4;
  fail(fixed, dynamic);
}

int main() {
  try {
    frame(hide(1000));
  } catch (int n) {
    printf("%d\n", n);
  }
}
