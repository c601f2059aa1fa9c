// A forward copy onto itself smears, so it is neither memcpy nor memmove.
#include "../test.h"

NOINLINE void copy(char *to, char *from, long n) {
  for (long i = 0; i < n; i++) to[i] = from[i];
}

int main(void) {
  char text[41] = {0};
  for (int i = 0, n = hide(40); i < n; i++) text[i] = '-';
  text[0] = 'a', text[1] = 'b';
  copy(hide(text + 3), text, hide(33));
  puts(text);
}
