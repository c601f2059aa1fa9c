// malloc aligns to 16 bytes, and aligned_alloc to what is asked.
#include "../test.h"

int main(void) {
  u64 bad = 0;
  for (u64 n = 16; n <= 8192; n *= 2) {
    void *a = hide(malloc(n + 1)), *b = hide(aligned_alloc(n, n));
    bad += (u64)a % 16 + (u64)b % n;
    memset(b, 1, n);
    free(b);
  }
  printf("%lu\n", bad);
}
