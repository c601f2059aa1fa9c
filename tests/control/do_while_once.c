// A do loop runs once before its test.
#include "../test.h"

NOINLINE int digits(unsigned n) {
  int count = 0;
  do count++;
  while (n /= 10);
  return count;
}

int main(void) { printf("%d %d %d\n", digits(0), digits(10), digits(4294967295u)); }
