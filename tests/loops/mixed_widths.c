// Bytes, shorts and longs meet in one loop.
#include "../test.h"

u8 a[45];
i16 b[45];
i64 c[45];

int main(void) {
  int n = hide(45);
  for (int i = 0; i < n; i++) a[i] = i * 37, b[i] = i * -1501;
  for (int i = 0; i < n; i++) c[i] = (i64)a[i] * b[i];
  i64 s = 0;
  for (int i = 0; i < n; i++) s += c[i] ^ i;
  printf("%ld\n", s);
}
