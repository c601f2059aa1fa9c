// Globals of every scalar type start with their values.
#include "../test.h"

i8 a = -1;
u16 b = 65000;
int c = -70000;
u64 d = 0xfedcba9876543210;
float e = 1.5f;
double f = -2e100;
_Bool g = 1;
i128 h = (i128)-3 * ((i128)1 << 64);

int main(void) { printf("%d %d %d %lx %g %g %d %ld\n", a, b, c, d, e, f, g, (long)(h >> 64)); }
