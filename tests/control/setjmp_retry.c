// A volatile counter survives each longjmp out of a deep call.
#include "../test.h"

#include <setjmp.h>
static jmp_buf again;

NOINLINE void dive(int depth, int code) {
  if (!depth) longjmp(again, code);
  dive(depth - 1, code);
  puts("unreached");
}

int main(void) {
  volatile int tries = 0;
  int fixed = hide(11) * 3;
  if (setjmp(again) != 3) dive(5, ++tries);
  printf("%d %d\n", tries, fixed);
}
