// Unsigned integers with the top bit set round to nearest.
#include "../test.h"

int main(void) {
  printf("%.1f %.1f %.1f %.1f %.1f\n", (double)hide(-1u), (double)hide(-1ul),
         (double)hide(0x8000000000000401ul), (float)hide(0x8000008000000001ul), (float)hide(3ul));
}
