// Thread-local data is set up for the first thread.
#include "../test.h"

_Thread_local int counter = 40;
static _Thread_local char buffer[100];
_Thread_local const char *name = "main";

int main(void) {
  int *p = hide(&counter);
  *p += 2;
  buffer[hide(99)]++;
  printf("%d %d %d %s\n", counter, buffer[99], buffer[0], name);
}
