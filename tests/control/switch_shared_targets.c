// Many cases share two targets, as in a character class.
#include "../test.h"

NOINLINE int kind(char c) {
  switch (c) {
  case 'a':
  case 'e':
  case 'i':
  case 'o':
  case 'u': return 'v';
  case ' ':
  case '\t':
  case '\n': return '_';
  case '0' ... '9': return 'd';
  }
  return 'c';
}

int main(void) {
  for (const char *p = "quiet 90\tzoo\xe1/:"; *p; p++) putchar(kind(*p));
  putchar('\n');
}
