// Each function's static variable keeps its own value between calls.
#include "../test.h"

static int next_even(void) {
  static int n;
  return n += 2;
}

static int next_power(void) {
  static int n = 1;
  return n *= 3;
}

int main(void) {
  for (int i = 0; i < 3; i++) {
    int even = next_even();
    printf("%d %d\n", even, next_power());
  }
}
