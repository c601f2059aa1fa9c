// Values survive a statement that overwrites the saved registers.
#include "../test.h"

NOINLINE long keep(long a, long b) {
  __asm__ volatile("xorl %%ebx, %%ebx; movq $-1, %%r12; movq $-1, %%rdi; movq $-1, %%rsi"
                   :
                   :
                   : "rbx", "r12", "rdi", "rsi", "cc");
  return a * b;
}

int main(void) {
  long a = hide(6), b = hide(7), c = keep(a, b);
  printf("%ld %ld\n", c, keep(a + c, b));
}
