// A union's member is chosen by a tag, after a copy by value.
#include "../test.h"

struct value {
  int tag;

  union {
    long i;
    double d;
    const char *s;
  };
};

NOINLINE void show(struct value v) {
  if (v.tag == 0)
    printf("%ld\n", v.i);
  else if (v.tag == 1)
    printf("%g\n", v.d);
  else
    puts(v.s);
}

int main(void) {
  struct value v[] = {{0, .i = -4}, {1, .d = 2.5}, {2, .s = "text"}};
  for (int i = 0; i < 3; i++) show(v[i]);
}
