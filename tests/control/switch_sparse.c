// A sparse switch finds each case and none of its neighbours.
#include "../test.h"

NOINLINE int find(int x) {
  switch (x) {
  case -1000000: return 1;
  case -7: return 2;
  case 0: return 3;
  case 90: return 4;
  case 4096: return 5;
  case 70000: return 6;
  case 2000000000: return 7;
  }
  return 0;
}

int main(void) {
  int keys[] = {-1000000, -7, 0, 90, 4096, 70000, 2000000000};
  for (int i = 0; i < 7; i++) printf("%d%d%d ", find(keys[i] - 1), find(keys[i]), find(keys[i] + 1));
  putchar('\n');
}
