// An inner switch's break does not leave the outer one.
#include "../test.h"

NOINLINE int pick(int a, int b) {
  int r = 0;
  switch (a) {
  case 0:
    switch (b) {
    case 0: r = 1; break;
    case 1: r = 2; break;
    default: return 9;
    }
    r *= 10;
    break;
  case 1:
    switch (b) {
    default: r = 5;
    }
  case 2: r++;
  }
  return r;
}

int main(void) {
  for (int a = 0; a < 4; a++) printf("%d %d %d\n", pick(a, 0), pick(a, 1), pick(a, 2));
}
