// A library function has one address, in data and in code.
#include "../test.h"

int (*print)(const char *) = puts;

int main(void) {
  print("through data");
  printf("%d\n", print == hide(&puts));
}
