// A large global without an initialiser is zero from end to end.
#include "../test.h"

char before = 1;
long big[1 << 21];
char after = 2;

int main(void) {
  long s = 0;
  big[hide(77)] = 5;
  for (int i = 0; i < 1 << 21; i += 77) s += big[i];
  printf("%ld %ld %d\n", s, big[(1 << 21) - 1], before + after);
}
