// The right side of && and || runs only when it is needed.
#include "../test.h"

NOINLINE int say(char name, int value) {
  putchar(name);
  return value;
}

int main(void) {
  for (int i = 0; i < 8; i++) printf("=%d\n", (say('a', i & 1) && say('b', i & 2)) || !say('c', i & 4));
}
