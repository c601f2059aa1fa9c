// printf rounds the exact binary value.
#include "../test.h"

int main(void) {
  printf("%.0f %.0f %.2f %.20f\n", 0.5, 1.5, 2.675, 0.1);
  printf("%e %g %g %g %.0f\n", 12345.678, 1e-5, 100000., 1e6, 1e23);
}
