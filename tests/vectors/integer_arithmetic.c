// Lanes of 32 bits add, multiply, divide and shift on their own.
#include "../test.h"

typedef int V __attribute__((vector_size(16)));

int main(void) {
  V a = {hide(7), -20, 300, -4000}, b = {2, 3, hide(4), 5}, r = (a * b + a / b - a % b) ^ (a >> b);
  printf("%d %d %d %d\n", r[0], r[1], r[2], r[3]);
}
