// Five integers and three doubles each move round a cycle on one edge.
#include "../test.h"

int main(void) {
  long a = 1, b = 2, c = 3, d = 4, e = 5;
  double x = .5, y = 1.5, z = 2.5;
  for (int n = hide(7); n; n--) {
    long t = a;
    a = b, b = c, c = d, d = e, e = t;
    double u = x;
    x = y, y = z, z = u;
  }
  printf("%ld %ld %ld %ld %ld %g %g %g\n", a, b, c, d, e, x, y, z);
}
