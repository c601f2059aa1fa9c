// An over-aligned struct keeps its alignment on the stack.
#include "../test.h"

struct aligned {
  _Alignas(64) long v[3];
};

NOINLINE void show(int a, struct aligned s, long double b) {
  printf("%d %lu %ld %d\n", a, hide((u64)&s) & 63, s.v[2], (int)b);
}

int main(void) { show(1, (struct aligned){{2, 3, hide(4)}}, 5); }
