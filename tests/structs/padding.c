// Fields of mixed sizes lie at their natural offsets.
#include "../test.h"

struct mixed {
  char a;
  double b;
  short c;
  int d;
  char e;
};

int main(void) {
  struct mixed v[2], *p = hide(&v[0]);
  char *base = (char *)p;
  printf("%ld %ld %ld %ld %ld\n", (char *)&p->b - base, (char *)&p->c - base, (char *)&p->d - base,
         &p->e - base, &p[1].a - base);
}
