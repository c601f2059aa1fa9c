// A call in tail position still needs the frame that its argument points into.
#include "../test.h"

NOINLINE int read_back(int *p) {
  volatile int noise[32];
  for (int i = 0; i < 32; i++) noise[i] = -1;
  return *p + noise[3];
}

NOINLINE int outer(int x) {
  int local = x * 2;
  return read_back(&local);
}

int main(void) { printf("%d\n", outer(hide(21))); }
