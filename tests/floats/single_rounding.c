// Each float operation rounds to single precision.
#include "../test.h"

int main(void) {
  float a = hide(16777216.f), b = hide(1.f), third = b / 3;
  printf("%.1f %.1f %.10f\n", a + b + b, a + (b + b), third * third);
}
