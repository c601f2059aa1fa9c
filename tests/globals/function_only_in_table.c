// A function that only a global refers to is still emitted.
#include "../test.h"

static int negate(int x) { return -x; }

static int square(int x) { return x * x; }

int (*table[])(int) = {negate, 0, square};

int main(void) { printf("%d %d %d\n", table[0](4), !table[1], table[2](5)); }
