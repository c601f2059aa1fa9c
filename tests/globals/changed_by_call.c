// A global held in a register is written back before a call that reads it.
#include "../test.h"

static int counter;

NOINLINE void observe(void) {
  printf("%d\n", counter);
  counter *= 2;
}

int main(void) {
  for (int i = 0; i < hide(10); i++) {
    counter += i;
    if (i % 4 == 3) observe();
  }
  printf("%d\n", counter);
}
