// Square roots are correctly rounded at both precisions.
#include "../test.h"

int main(void) {
  printf("%a %a %g\n", __builtin_sqrt(hide(2.0)), __builtin_sqrtf(hide(2.f)), __builtin_sqrt(hide(-0.0)));
}
