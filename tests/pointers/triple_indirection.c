// A store goes through three levels of pointers.
#include "../test.h"

int main(void) {
  int a = 1, b = 2, *p = &a, **pp = &p, ***ppp = hide(&pp);
  ***ppp = 10;
  **ppp = &b;
  ***ppp += 5;
  printf("%d %d %d\n", a, b, *p);
}
