// A chain of tests picks the first arm that holds.
#include "../test.h"

NOINLINE char grade(int s) {
  if (s >= 90)
    return 'A';
  else if (s >= 80)
    return 'B';
  else if (s >= 50)
    return 'C';
  return 'F';
}

int main(void) {
  for (int s = 49; s <= 91; s += s == 50 ? 29 : s == 80 ? 9 : 1) putchar(grade(s));
  putchar('\n');
}
