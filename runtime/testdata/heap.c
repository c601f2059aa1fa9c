// Blocks keep their contents and alignment through random use, and freed memory serves other sizes.
#include "check.h"
#include <stdlib.h>

static long peak_kilobytes(void) {
  long usage[18], result;
  __asm__ volatile("syscall" : "=a"(result) : "a"(98), "D"(0), "S"(usage) : "rcx", "r11", "memory");
  return usage[4];
}

int main(void) {
  static unsigned char *live[100000];
  static size_t sizes[300];
  long wrong = 0, before = peak_kilobytes();
  for (size_t size = 80; size < 40000; size += size / 4) {
    int count = 8000000 / size;
    for (int i = 0; i < count; i++) memset(live[i] = malloc(size), 1, size);
    for (int i = 0; i < count; i++) free(live[i]), live[i] = NULL;
  }
  printf("reused: %d\n", peak_kilobytes() - before < 24000);
  for (int round = 0; round < 40000; round++) {
    int k = draw() % 300, way = draw() % 4;
    size_t size = 1 + draw() % (draw() % 100 ? 700 : 70000), align = way ? 16 : 8 << draw() % 10;
    if (way == 1) live[k] = realloc(live[k], size);
    for (size_t i = 0; i < sizes[k] && i < size; i++) wrong += live[k][i] != (unsigned char)k;
    if (way != 1) free(live[k]), live[k] = way == 0 ? aligned_alloc(align, size) : way == 2 ? calloc(size, 1) : malloc(size);
    for (size_t i = 0; way == 2 && i < size; i++) wrong += live[k][i];
    wrong += (uintptr_t)live[k] % align != 0;
    memset(live[k], k, sizes[k] = size);
  }
  char *large = calloc(1 << 28, 1);
  large[12345] = 7;
  large = realloc(large, 1 << 29);
  printf("%ld wrong; %d %d\n", wrong, large[12345], large[1 << 27]);
  free(large);
  printf("%p %p %p\n", malloc(-1), calloc(1ul << 40, 1ul << 40), realloc(live[0], -9));
}
