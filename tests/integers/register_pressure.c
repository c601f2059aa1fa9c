// Twenty values stay live round a loop.
#include "../test.h"

#define EACH(F)                                                                                              \
  F(a, t)                                                                                                    \
  F(b, a) F(c, b) F(d, c) F(e, d) F(f, e) F(g, f) F(h, g) F(i, h) F(j, i) F(k, j) F(l, k) F(m, l) F(n, m)    \
      F(o, n) F(p, o) F(q, p) F(r, q) F(s, r) F(t, s)
#define DECLARE(x, y) u64 x = #x[0];
#define STEP(x, y) x = x * 5 + (y >> 3);

int main(void) {
  EACH(DECLARE)
  for (int round = hide(30); round; round--) {
    EACH(STEP)
  }
  printf("%lx %lx %lx\n", a, j, t);
}
