// An 8-bit index wraps, so it must not be widened.
#include "../test.h"

int table[256];

NOINLINE int sum(u8 from, u8 to) {
  int s = 0;
  for (u8 i = from; i != to; i++) s += table[i];
  return s;
}

int main(void) {
  for (int i = 0; i < 256; i++) table[i] = i;
  printf("%d %d\n", sum(hide(250), hide(4)), sum(hide(3), hide(3)));
}
