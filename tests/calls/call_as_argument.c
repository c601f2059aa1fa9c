// The result of one recursive call is an argument of another.
#include "../test.h"

static long ackermann(long m, long n) {
  return !m ? n + 1 : !n ? ackermann(m - 1, 1) : ackermann(m - 1, ackermann(m, n - 1));
}

int main(void) { printf("%ld\n", ackermann(hide(3), hide(5))); }
