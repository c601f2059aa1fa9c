// A call whose result is unused still has its effect.
#include "../test.h"

static int log_count;

static int record(int x) {
  log_count += x;
  return log_count;
}

NOINLINE static int wrapper(int x) { return record(x) * 2; }

int main(void) {
  wrapper(hide(3));
  wrapper(3);
  printf("%d\n", log_count);
}
