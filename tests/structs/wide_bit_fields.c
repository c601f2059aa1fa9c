// Packed bit-fields straddle words and make an integer of 136 bits.
#include "../test.h"

struct __attribute__((packed)) wide {
  u64 a : 7;
  u64 b : 63;
  i64 c : 60;
  u64 d : 6;
};

int main(void) {
  struct wide w = {1, 2, 3, 4}, *p = hide(&w);
  p->b = hide(0x7edcba9876543210ul);
  p->c = hide(-5l);
  p->d--;
  printf("%d %lx %ld %d\n", (int)w.a, (u64)w.b, (i64)w.c, (int)w.d);
}
