// Indexing scales by sizes that an address can and cannot encode.
#include "../test.h"

struct three {
  char c[3];
};

struct big {
  long v[5];
};

NOINLINE void show(char *base, long i) {
  printf("%ld %ld %ld %ld\n", (char *)((short *)base + i) - base, (char *)((double *)base + i) - base,
         (char *)((struct three *)base + i) - base, (char *)((struct big *)base + i) - base);
}

int main(void) {
  static long space[100];
  show((char *)(space + 50), hide(7));
  show((char *)(space + 50), hide(-3));
}
