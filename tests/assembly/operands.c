// Inline assembly takes register, memory, immediate and tied operands.
#include "../test.h"

int main(void) {
  long x = hide(5), cell = 100;
  int low;
  __asm__("imulq %2, %0; addq %0, %1" : "+r"(x), "+m"(cell) : "i"(7) : "cc");
  __asm__("leal 1(%q1,%q1,2), %0" : "=r"(low) : "r"(x));
  printf("%ld %ld %d\n", x, cell, low);
}
