// A format string steers reads from both register classes.
#include "../test.h"

NOINLINE void show(const char *format, ...) {
  va_list ap;
  va_start(ap, format);
  for (; *format; format++) {
    if (*format == 'l')
      printf("%ld ", va_arg(ap, long));
    else if (*format == 'd')
      printf("%g ", va_arg(ap, double));
    else
      printf("%s ", va_arg(ap, char *));
  }
  va_end(ap);
  putchar('\n');
}

int main(void) { show("ldsldsldsdl", 1l, 2.5, "three", 4l, 5.5, "six", 7l, 8.5, "nine", 10.5, 11l); }
