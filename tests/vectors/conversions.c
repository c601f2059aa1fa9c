// Lanes convert between integers and floats of other widths.
#include "../test.h"

typedef double D __attribute__((vector_size(32)));
typedef u32 U __attribute__((vector_size(16)));
typedef i8 B __attribute__((vector_size(4)));

int main(void) {
  U u = {hide(4000000000u), 1, 200, 77};
  D d = __builtin_convertvector(u, D) / 2;
  B b = __builtin_convertvector(__builtin_convertvector(d, U), B);
  printf("%.1f %.1f %d %d\n", d[0], d[3], b[2], b[3]);
}
