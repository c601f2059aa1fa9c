// Cases fall into each other, with the default in the middle.
#include "../test.h"

NOINLINE int score(int x) {
  int s = 0;
  switch (x) {
  case 0: s += 1;
  case 1: s += 10;
  default: s += 100;
  case 4: s += 1000; break;
  case 5: s = -1;
  }
  return s;
}

int main(void) {
  for (int x = 0; x < 7; x++) printf("%d\n", score(x));
}
