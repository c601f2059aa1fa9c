// Backtracking keeps each level's state across the recursive call.
#include "../test.h"

static int place(int n, int row, unsigned columns, unsigned left, unsigned right) {
  if (row == n) return 1;
  int count = 0;
  for (unsigned open = ~(columns | left | right) & ((1u << n) - 1); open; open &= open - 1) {
    unsigned bit = open & -open;
    count += place(n, row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1);
  }
  return count;
}

int main(void) { printf("%d\n", place(hide(8), 0, 0, 0, 0)); }
