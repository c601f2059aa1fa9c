// Tentative definitions in two modules are one variable.
// clang: -fcommon
#include "../test.h"

int tally;
void add(int);

int main(void) {
  tally = 1;
  add(4);
  printf("%d\n", tally);
}
