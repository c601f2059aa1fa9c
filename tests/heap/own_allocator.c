// A program's own malloc replaces the runtime's.
#include "../test.h"

static _Alignas(16) char arena[1 << 16];
static size_t used;

void *malloc(size_t n) {
  void *p = arena + used;
  used += (n + 15) & -16;
  return p;
}

void free(void *p) {}

int main(void) {
  char *a = hide(&malloc)(5), *b = hide(&malloc)(5);
  printf("%ld %d\n", b - a, a >= arena && a < arena + sizeof arena);
}
