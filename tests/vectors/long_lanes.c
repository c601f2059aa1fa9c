// Lanes of 64 bits multiply, compare and shift arithmetically.
#include "../test.h"

typedef long V __attribute__((vector_size(16)));

int main(void) {
  V a = {hide(-5000000000l), 3}, b = {7, hide(1l << 40)}, p = a * b, less = a < b - 8, s = a >> 4;
  printf("%ld %ld %ld %ld %ld\n", p[0], p[1], less[0], less[1], s[0]);
}
