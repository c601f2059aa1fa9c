// Updates in place at every width leave their neighbours alone.
#include "../test.h"

struct cells {
  u8 a, b;
  u16 c;
  u32 d;
  u64 e;
};

NOINLINE void update(struct cells *p, int x) {
  p->a += x;
  p->c ^= 0x8001;
  p->d <<= 3;
  p->e -= x;
  p->b = ~p->b;
  p->d++;
}

int main(void) {
  struct cells c = {250, 1, 2, 0x30000001, 4};
  update(hide(&c), hide(10));
  printf("%x %x %x %x %lx\n", c.a, c.b, c.c, c.d, c.e);
}
