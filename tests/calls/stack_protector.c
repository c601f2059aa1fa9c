// A function with a stack guard returns normally when its buffer is respected.
// clang: -fstack-protector-all
#include "../test.h"

NOINLINE int length(const char *s) {
  char buffer[16];
  strcpy(buffer, s);
  return strlen(hide(&buffer[0]));
}

int main(void) { printf("%d\n", length("fifteen letters")); }
