// A jump leaves three loops with all their counters intact.
#include "../test.h"

int main(void) {
  int a, b = 0, c = 0, total = hide(84);
  for (a = 1; a < 50; a++)
    for (b = a; b < 50; b++)
      for (c = b; c < 50; c++)
        if (a * a + b * b == c * c && a + b + c == total) goto found;
  puts("none");
found:
  printf("%d %d %d\n", a, b, c);
}
