// A vector of three lanes divides without trapping on a fourth.
#include "../test.h"

typedef int V __attribute__((ext_vector_type(3)));

NOINLINE V divide(V a, V b) { return a.zyx / b; }

int main(void) {
  V r = divide((V){hide(10), 200, 3000}, (V){3, hide(7), -2});
  printf("%d %d %d\n", r.x, r.y, r.z);
}
