// Small constant moves are right when they overlap in either direction.
#include "../test.h"

int main(void) {
  char a[] = "0123456789abcdefghijklmnopqrstuvwxyzABCD", *p = hide(&a[0]);
  memmove(p + 2, p, 13);
  puts(a);
  memmove(p, p + 5, 33);
  puts(a);
  memmove(p + 1, p, hide(30));
  puts(a);
}
