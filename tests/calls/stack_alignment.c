// The stack is 16-byte aligned at a call, with odd and even numbers of stack arguments.
#include "../test.h"

NOINLINE long misalignment(void) {
  _Alignas(16) char probe[16];
  return hide((u64)probe) & 15;
}

NOINLINE long seven(long a, long b, long c, long d, long e, long f, long g) { return misalignment() + g; }

NOINLINE long dynamic(int n) {
  char v[n];
  *hide(&v[0]) = 0;
  return seven(0, 0, 0, 0, 0, 0, hide(0)) + misalignment();
}

int main(void) { printf("%ld %ld %ld\n", misalignment(), dynamic(hide(1)), dynamic(hide(24))); }
