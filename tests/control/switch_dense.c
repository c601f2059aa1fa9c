// A dense switch sends values on both sides of its range to the default.
#include "../test.h"

NOINLINE void name(int d) {
  switch (d) {
  case 3: puts("three"); break;
  case 4: putchar('4'); break;
  case 5: printf("%d", d * 2); break;
  case 6: putchar('s'); break;
  case 8: puts("eight"); break;
  case 9: putchar('n'); break;
  default: putchar('.');
  }
}

int main(void) {
  for (int d = -1; d < 12; d++) name(d);
  name(-2147483647 - 1);
  name(2147483647);
  putchar('\n');
}
