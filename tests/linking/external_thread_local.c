// A thread-local variable is defined in another module.
#include "../test.h"

extern _Thread_local long depth;
_Thread_local char mine = 3;
long deeper(void);

int main(void) {
  depth += mine;
  printf("%ld\n", deeper());
}
