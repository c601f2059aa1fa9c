// A struct is copied from one of two others and carried round a loop.
#include "../test.h"

struct state {
  int n;
  float f;
  char c;
};

int main(void) {
  struct state a = {1, 1.5f, 'a'}, b = {2, 2.5f, 'b'};
  for (int i = 0; i < hide(5); i++) {
    struct state t = i % 3 ? a : b;
    t.n += i;
    b = a;
    a = t;
    a.f *= 2;
  }
  printf("%d %g %c %d\n", a.n, a.f, a.c, b.n);
}
