// Atomic operations on sizes that need libatomic's routines.
#include "check.h"

#define EXERCISE(size, align)                                                                 \
  do {                                                                                        \
    static struct { _Alignas(align) char text[size]; } place = {"one"}, next = {"two"}, seen = {"three"}; \
    for (int i = 0; i < 2; i++) printf("%d ", __atomic_compare_exchange(&place, &seen, &next, 0, 5, 5)); \
    __atomic_exchange(&place, &seen, &next, 5);                                               \
    printf("%s %s %s ", place.text, seen.text, next.text);                                    \
    __atomic_store(&place, &next, 5);                                                         \
    __atomic_load(&place, &seen, 5);                                                          \
    puts(seen.text);                                                                          \
  } while (0)

int main(void) {
  static unsigned __int128 n;
  EXERCISE(16, 16);
  EXERCISE(16, 1);
  EXERCISE(23, 1);
  CHECK(__atomic_fetch_add(&n, draw_bits(), 5)); CHECK(__atomic_fetch_nand(&n, draw_bits(), 5));
  CHECK(__atomic_exchange_n(&n, draw_bits(), 5)); CHECK(__atomic_fetch_sub(&n, draw_bits(), 5));
}
