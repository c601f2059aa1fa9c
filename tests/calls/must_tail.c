// Guaranteed tail calls run ten million deep in constant stack.
#include "../test.h"

NOINLINE long odd(long n, long sum);

NOINLINE long even(long n, long sum) {
  if (!n) return sum;
  __attribute__((musttail)) return odd(n - 1, sum + 2);
}

NOINLINE long odd(long n, long sum) {
  if (!n) return -sum;
  __attribute__((musttail)) return even(n - 1, sum + 1);
}

int main(void) { printf("%ld\n", even(hide(10000001), 0)); }
