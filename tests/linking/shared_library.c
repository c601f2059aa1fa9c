// A program and a shared library use each other's functions, data and thread-locals.
#include "../test.h"

extern int calls;
extern _Thread_local int last;
int twice(int (*)(int), int);

int offset(void) { return 1000; }

static int square(int x) { return x * x; }

int main(void) {
  int r = twice(square, 3);
  printf("%d %d %d\n", r, calls, last);
}
