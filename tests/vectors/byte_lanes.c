// Byte lanes multiply and shift, for which SSE2 has no instruction.
#include "../test.h"

typedef u8 V __attribute__((vector_size(16)));

int main(void) {
  V a;
  for (int i = 0; i < 16; i++) a[i] = hide(i * 17);
  V r = a * a + (a >> 3) + (a << 2);
  for (int i = 0; i < 16; i++) printf("%02x", r[i]);
  putchar('\n');
}
