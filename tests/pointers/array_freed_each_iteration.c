// A variable-length array in a loop gives its stack back.
#include "../test.h"

int main(void) {
  long sum = 0;
  for (int i = 0; i < 2000; i++) {
    char block[hide(50000) + i];
    block[i] = i & 63;
    sum += hide(&block[0])[i];
  }
  printf("%ld\n", sum);
}
