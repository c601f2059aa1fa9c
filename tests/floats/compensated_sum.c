// The error term of a Kahan sum is not simplified away.
#include "../test.h"

int main(void) {
  float sum = 0, error = 0, plain = 0;
  for (int i = hide(10000); i; i--) {
    float y = 0.1f - error, t = sum + y;
    error = t - sum - y;
    sum = t;
    plain += 0.1f;
  }
  printf("%.4f %.4f\n", sum, plain);
}
