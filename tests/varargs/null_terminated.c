// A list of strings ends at a null pointer.
#include "../test.h"

NOINLINE void join(char *to, ...) {
  va_list ap;
  va_start(ap, to);
  *to = 0;
  for (char *s; (s = va_arg(ap, char *));) strcat(to, s);
  va_end(ap);
}

int main(void) {
  char text[32];
  join(text, "a", "bb", "c", "dd", "e", "ff", "g", (char *)0);
  puts(text);
}
