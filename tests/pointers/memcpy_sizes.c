// Constant copies of awkward sizes write no byte too many.
#include "../test.h"

#define TRY(n) memset(to, '.', 70), memcpy(hide(&to[1]), from, n), puts(to)

int main(void) {
  char from[70], to[71] = {0};
  for (int i = 0; i < 70; i++) from[i] = '0' + i;
  TRY(0);
  TRY(3);
  TRY(7);
  TRY(15);
  TRY(17);
  TRY(31);
  TRY(65);
}
