// Constants at the edge of what an instruction can hold.
#include "../test.h"

NOINLINE void show(u64 x) {
  printf("%lx %lx %lx %lx %lx %lx\n", x + 0x7fffffff, x + 0x80000000, x - 0x80000000, x & 0xffffffff,
         x | 0xffffffff80000000, x ^ 0x123456789a);
  printf("%lx %lx %lx\n", x + 127, x + 128, x * 0x100000001);
}

int main(void) { show(hide(0x1111111122222222ul)); }
