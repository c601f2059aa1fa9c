// Narrow and wide signed integers convert with one rounding.
#include "../test.h"

int main(void) {
  printf("%g %g %.1f %.1f %.1f\n", (double)hide((i8)-5), (float)hide((i16)-300), (float)hide(16777217),
         (double)hide(-9007199254740993l), (float)hide(0x4000004000000001l));
}
