// A struct of several pages is passed by value between register arguments.
#include "../test.h"

struct huge {
  int v[5000];
};

NOINLINE long sum(int first, struct huge h, int step) {
  long s = 0;
  for (int i = first; i < 5000; i += step) s += h.v[i];
  return s;
}

int main(void) {
  static struct huge h;
  for (int i = 0; i < 5000; i++) h.v[i] = i;
  printf("%ld\n", sum(hide(4), h, hide(5)));
}
