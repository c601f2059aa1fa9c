// A copied list is walked on its own.
#include "../test.h"

NOINLINE void twice(int n, ...) {
  va_list ap, again;
  va_start(ap, n);
  int first = va_arg(ap, int), a = 0, b = 1;
  va_copy(again, ap);
  for (int i = 1; i < n; i++) a += va_arg(ap, int);
  for (int i = 1; i < n; i++) b *= va_arg(again, int);
  va_end(ap);
  va_end(again);
  printf("%d %d %d\n", first, a, b);
}

int main(void) { twice(8, 1, 2, 3, 4, 5, 6, 7, 8); }
