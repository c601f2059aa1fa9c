// Narrow results and arguments are extended by their signedness.
#include "../test.h"

NOINLINE i8 low(int x) { return x; }

NOINLINE u16 half(int x) { return x; }

NOINLINE long widen(i8 a, u8 b, i16 c) { return a * 1000000l + b * 1000 + c; }

int main(void) {
  int x = hide(0x1234ff80);
  printf("%d %d %ld\n", low(x), half(x), widen(x, x, x));
}
