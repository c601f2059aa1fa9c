// A one-block loop reads a variable that only its previous iteration wrote.
#include "../test.h"

int main(void) {
  int last, i = 0, sum = 0, n = hide(5);
  int *p = &last;
  *p = 7;
  do {
    sum = sum * 10 + last;
    last = i;
  } while (++i < n);
  printf("%d\n", sum);
}
