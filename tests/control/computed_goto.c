// A threaded interpreter carries its registers across indirect jumps.
#include "../test.h"

NOINLINE long run(const char *code) {
  static void *ops[] = {&&inc, &&twice, &&swap, &&stop};
  long a = 1, b = 10, t;
  goto *ops[*code++ - '0'];
inc:
  a++;
  goto *ops[*code++ - '0'];
twice:
  a *= 2;
  goto *ops[*code++ - '0'];
swap:
  t = a, a = b, b = t;
  goto *ops[*code++ - '0'];
stop:
  return a * 1000 + b;
}

int main(void) { printf("%ld %ld\n", run("3"), run("01120123")); }
