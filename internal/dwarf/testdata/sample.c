// MLIR's importer drops a variable that is declared just before a call of an intrinsic, so none is.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct point { int x; double y; unsigned low : 3, high : 5; struct point *next; };
struct large { long parts[5]; };
const char *greeting = "hello";
_Thread_local int per_thread = 41;

static inline __attribute__((always_inline)) int twice(int n) {
  return 2 * n + per_thread; // inlined
}

__attribute__((noinline)) int inspect(struct point *p, struct large copy, int count) {
  static int calls = 10;
  int squares[count];
  squares[0] = 0;
  for (int i = 0; i < count; i++) {
    int square = i * i;
    squares[i] = square; // loop
  }
  calls++; // after
  return twice(squares[count - 1] + p->x + copy.parts[4]); // call
}

int unused(int n) { return twice(n); }

int main(int argc, char **argv) {
  struct point p = {3, 2.5, 5, 17, &p};
  struct large big = {{1, 2, 3, 4, 5}};
  _Alignas(64) char name[6];
  strcpy(name, "world");
  int never_touched;
  printf("%s %s %d\n", greeting, name, inspect(&p, big, argc + 3)); // main
  char *block = malloc(4);
  free(block);
  block[3] = 1; // freed
}
