// A list is handed on to vsnprintf.
#include "../test.h"

int vsnprintf(char *, size_t, const char *, va_list);

NOINLINE void note(const char *format, ...) {
  char text[24];
  va_list ap;
  va_start(ap, format);
  int n = vsnprintf(text, sizeof text, format, ap);
  va_end(ap);
  printf("%d %s\n", n, text);
}

int main(void) {
  note("%s=%d %.2f", "x", -3, 2.5);
  note("%d %d %d %d %d %d %s", 1, 2, 3, 4, 5, 6, "is cut short here");
}
