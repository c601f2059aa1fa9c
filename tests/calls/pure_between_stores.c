// A function that only reads memory is called again after a store.
#include "../test.h"

static int cell;

NOINLINE static int peek(void) { return cell * 2; }

int main(void) {
  cell = hide(1);
  int a = peek(), b = peek();
  cell = 5;
  int c = peek();
  cell = 9;
  printf("%d %d %d\n", a, b, c);
}
