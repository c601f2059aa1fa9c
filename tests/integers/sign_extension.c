// Narrow signed values keep their sign as they widen.
#include "../test.h"

NOINLINE void show(i64 x) {
  printf("%ld %ld %ld %lu\n", (i64)(i8)x, (i64)(i16)x, (i64)(i32)x, (u64)(u32)(i8)x);
}

int main(void) {
  show(hide(0x1234567880808080));
  show(hide(-0x7f7f7f81l - 0x1000000));
}
