// Blocks of random sizes never overlap.
#include "../test.h"

int main(void) {
  u8 *blocks[64] = {0};
  u32 sizes[64] = {0}, seed = 1, bad = 0;
  for (int i = 0; i < 5000; i++) {
    seed = seed * 1664525 + 1013904223;
    u32 k = seed >> 26;
    for (u32 j = 0; j < sizes[k]; j++) bad += blocks[k][j] != k;
    free(blocks[k]);
    sizes[k] = 1 + (seed >> 8) % 900;
    blocks[k] = memset(malloc(sizes[k]), k, sizes[k]);
  }
  printf("%u\n", bad);
}
