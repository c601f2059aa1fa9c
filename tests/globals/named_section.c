// Variables in a named section lie between its start and stop symbols.
#include "../test.h"

#define ENTRY __attribute__((section("registry"), used)) static int
ENTRY a = 1;
ENTRY b = 20;
ENTRY c = 300;
extern int __start_registry[], __stop_registry[];

int main(void) {
  int s = 0;
  for (int *p = __start_registry; p < __stop_registry; p++) s += *p;
  printf("%d\n", s);
}
