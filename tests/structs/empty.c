// An empty struct takes no register and no room.
#include "../test.h"

struct none {};

NOINLINE struct none show(int a, struct none n, int b) {
  printf("%d %d %zu\n", a, b, sizeof n);
  return n;
}

int main(void) { show(hide(1), (struct none){}, hide(2)); }
