// Freed memory is used again, so 200 GB of requests fit.
#include "../test.h"

int main(void) {
  long sum = 0;
  for (int i = 0; i < 2000000; i++) {
    char *p = hide(malloc(100000));
    p[0] = p[99999] = 1;
    sum += *hide(p);
    free(p);
  }
  printf("%ld\n", sum);
}
