// A callee changes its caller's variables, even when both are the same.
#include "../test.h"

NOINLINE void swap(int *a, int *b) {
  int t = *a;
  *a = *b;
  *b = t;
}

int main(void) {
  int x = 1, y = 2;
  swap(&x, &y);
  swap(&x, &x);
  printf("%d %d\n", x, y);
}
