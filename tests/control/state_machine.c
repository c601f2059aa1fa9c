// A switch in a loop is steered by the constants that its own cases set.
#include "../test.h"

NOINLINE int numbers(const char *p) {
  int state = 0, count = 0;
  for (;; p++) {
    int digit = *p >= '0' && *p <= '9';
    switch (state) {
    case 0:
      if (digit) state = 1;
      break;
    case 1:
      if (*p == '.')
        state = 2;
      else if (!digit)
        count++, state = 0;
      break;
    case 2:
      if (!digit) count += 100, state = 0;
    }
    if (!*p) return count;
  }
}

int main(void) { printf("%d\n", numbers(hide((const char *)"12 x3.5 7. 88"))); }
