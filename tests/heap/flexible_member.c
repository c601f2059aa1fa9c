// A struct ends in an array whose length is chosen at allocation.
#include "../test.h"

struct text {
  int length;
  char bytes[];
};

NOINLINE struct text *make(const char *s) {
  int n = strlen(s);
  struct text *t = malloc(sizeof *t + n + 1);
  t->length = n;
  memcpy(t->bytes, s, n + 1);
  return t;
}

int main(void) {
  struct text *t = make("flexible");
  printf("%d %s %c\n", t->length, t->bytes, t->bytes[7]);
  free(t);
}
