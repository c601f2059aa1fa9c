// A float comparison gives a mask, false in a NaN's lane.
#include "../test.h"

typedef float F __attribute__((vector_size(16)));
typedef int I __attribute__((vector_size(16)));

int main(void) {
  F a = {hide(1.f), __builtin_nanf(""), 3, -4}, b = {2, 2, hide(2.f), 2};
  I m = a < b;
  F r = (F)(((I)a & m) | ((I)b & ~m));
  printf("%g %g %g %g\n", r[0], r[1], r[2], r[3]);
}
