// Two loop variables exchange values on the back edge.
#include "../test.h"

int main(void) {
  int a = hide(1), b = hide(2);
  for (int n = hide(5); n; n--) {
    int t = a;
    a = b;
    b = t;
  }
  printf("%d %d\n", a, b);
}
