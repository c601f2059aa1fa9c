// Two recursive calls keep the first result across the second.
#include "../test.h"

static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

int main(void) { printf("%d\n", fib(hide(22))); }
