// realloc to a smaller size keeps the front.
#include "../test.h"

int main(void) {
  char *p = malloc(300000);
  memset(p, 'k', 300000);
  p = realloc(hide(p), 6);
  char *q = hide(malloc(1000));
  memset(q, 'x', 1000);
  p[5] = 0;
  puts(p);
  free(p);
  free(q);
}
