// The program's arguments arrive in order, ending in a null pointer.
#include "../test.h"

int main(int argc, char **argv) {
  for (char **p = argv + 1; *p; p++) printf("[%s]", *p);
  printf(" %d\n", argc);
}
