// An alias is another name for the same function or variable.
#include "../test.h"

int value = 3;
extern int other __attribute__((alias("value")));

int triple(int x) { return 3 * x; }

int thrice(int) __attribute__((alias("triple")));

int main(void) {
  *hide(&other) += 1;
  printf("%d %d\n", thrice(*hide(&value)), hide(&thrice) == hide(&triple));
}
