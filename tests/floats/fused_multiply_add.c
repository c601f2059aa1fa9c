// An explicit fma rounds once.
#include "../test.h"

int main(void) {
  printf("%a %a\n", __builtin_fma(hide(1 + 0x1p-30), hide(1 - 0x1p-30), -1),
         __builtin_fmaf(hide(1 + 0x1p-15f), hide(1 - 0x1p-15f), -1));
}
