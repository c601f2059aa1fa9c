// Eighteen doubles stay live round a loop.
#include "../test.h"

#define EACH(F)                                                                                              \
  F(a, r)                                                                                                    \
  F(b, a) F(c, b) F(d, c) F(e, d) F(f, e) F(g, f) F(h, g) F(i, h) F(j, i) F(k, j) F(l, k) F(m, l) F(n, m)    \
      F(o, n) F(p, o) F(q, p) F(r, q)
#define DECLARE(x, y) double x = #x[0];
#define STEP(x, y) x = x * 0.75 + y / 3;

int main(void) {
  EACH(DECLARE)
  for (int round = hide(12); round; round--) {
    EACH(STEP)
  }
  printf("%a %a %a\n", a, i, r);
}
