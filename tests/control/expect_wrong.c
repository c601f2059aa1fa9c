// A branch hint that is always wrong changes nothing.
#include "../test.h"

int main(void) {
  int rare = 0, usual = 0;
  for (int i = 0; i < hide(50); i++) {
    if (__builtin_expect(i % 10, 0))
      rare += i;
    else
      usual += i;
  }
  printf("%d %d\n", rare, usual);
}
