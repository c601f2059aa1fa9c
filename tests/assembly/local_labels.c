// Local labels work in each copy of an inlined statement.
#include "../test.h"

static inline int triangle(int n) {
  int sum;
  __asm__("xorl %0, %0\n1: addl %1, %0\ndecl %1\njnz 1b" : "=&r"(sum), "+r"(n) : : "cc");
  return sum;
}

int main(void) { printf("%d %d\n", triangle(hide(4)), triangle(hide(100))); }
