// calloc clears memory that was used before.
#include "../test.h"

int main(void) {
  int dirty = 0;
  for (int size = 8; size < 100000; size *= 3) {
    char *p = hide(malloc(size));
    memset(p, 0xff, size);
    free(hide(p));
    p = hide(calloc(size, 1));
    for (int i = 0; i < size; i++) dirty += p[i] != 0;
    free(p);
  }
  printf("%d\n", dirty);
}
