// Division by a constant becomes a product only when that is exact.
#include "../test.h"

NOINLINE void show(double x) { printf("%a %a %a\n", x / 10, x * 0.1, x / 8); }

int main(void) { show(hide(3.0)); }
