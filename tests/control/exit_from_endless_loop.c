// A loop with no exit edge ends through a call that does not return.
#include "../test.h"

int main(void) {
  for (int i = hide(0);; i++) {
    printf("%d\n", i);
    if (i == 2) exit(7);
  }
}
