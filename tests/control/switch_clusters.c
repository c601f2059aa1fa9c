// Two dense runs far apart need a search above their tables.
#include "../test.h"

NOINLINE int find(int x, int y) {
  switch (x) {
  case 10: return y + 1;
  case 11: return y * 2;
  case 12: return y - 9;
  case 13: return y ^ 5;
  case 14: return -y;
  case 5000: return y << 2;
  case 5001: return y / 3;
  case 5002: return y % 4;
  case 5003: return ~y;
  case 5005: return y * y;
  }
  return 0;
}

int main(void) {
  for (int i = -1; i < 7; i++) printf("%d %d\n", find(10 + i, hide(23)), find(5000 + i, hide(23)));
}
