// Fields that an initialiser omits are zero on every pass through it.
#include "../test.h"

struct config {
  int a;
  long b[9];
  double c;
  char *d;
};

NOINLINE void use(struct config *c) {
  printf("%d %ld %ld %g %d\n", c->a, c->b[2], c->b[8], c->c, !c->d);
  memset(c, 0x55, sizeof *c);
}

int main(void) {
  for (int i = 0; i < 2; i++) {
    struct config c = {.b[2] = i + 1};
    use(&c);
  }
}
