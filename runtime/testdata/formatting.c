// printf with random flags, widths and precisions, and reading the numbers back.
#include "check.h"
#include <errno.h>
#include <stdlib.h>

static const char *field(const char *length, const char *verbs) {
  static char format[32];
  char *p = format;
  *p++ = '%';
  for (const char *flag = "-+ #0"; *flag; flag++)
    if (draw() % 4 == 0) *p++ = *flag;
  if (draw() % 2) p += sprintf(p, "%d", (int)(draw() % 30 + 1));
  if (draw() % 3) p += sprintf(p, ".%d", (int)(draw() % (draw() % 8 ? 20 : 400)));
  sprintf(p, "%s%c", length, verbs[draw() % strlen(verbs)]);
  return format;
}

#define SHOW(length, verbs, value)           \
  do {                                       \
    const char *format = field(length, verbs); \
    printf("%s [", format);                  \
    printf("] %d\n", printf(format, value)); \
  } while (0)

static void read_back(const char *text) {
  char *end;
  errno = 0;
  double x = strtod(text, &end);
  int failed = errno;
  printf("%a %d %d %a\n", x, (int)(end - text), failed, strtof(text, NULL));
}

int main(void) {
  for (int i = 0; i < 1500; i++) {
    SHOW("", "diuoxX", (int)(draw() >> draw() % 64));
    SHOW(((const char *[]){"hh", "h", "l", "ll", "z", "j"})[i % 6], "diuoxX", draw() >> draw() % 64);
    SHOW("", "efgaEFGA", twice());
    SHOW("", "efg", (draw() % 20001) / 8.0 / (i % 3 ? 1 : 1000));
    SHOW("L", i % 50 ? "ega" : "f", extended());
    SHOW("", "s", i % 9 ? "some text" : NULL);
    SHOW("", "c", 'a' + i % 26);
    SHOW("", "p", (void *)(draw() % 3 * 0xabc));
    char text[900];
    snprintf(text, sizeof text, field("L", "ega"), (long double)twice() * (1 + (i % 3) * 0x1p-53L));
    read_back(text);
  }
  const char *texts[] = {"", ".", "-.e1", "1e", "1e+", "0x", "0x.8p1", " +infinit", "-INFINITY", "1e999999999999", "1e-400",
                         "9007199254740993", "9007199254740993.0000001", "2.4703282292062328e-324", "1.7976931348623159e308"};
  for (int i = 0; i < COUNT(texts); i++) read_back(texts[i]);
  char small[6], *made;
  int count;
  printf("%d %s|", snprintf(small, sizeof small, "%s%n", "truncated", &count), small);
  printf("%d %d|%*d|%.*f|%%|%ls\n", count, snprintf(NULL, 0, "%5000d", 1), -4, 7, -1, 0.5, L"wide");
  printf("%.0Lf %.4960Le\n", __LDBL_MAX__, __LDBL_DENORM_MIN__ * INT64_MAX);
  printf("%#g %#.3g %g %g\n", 99999.95, 0.00099995, 0.0001, 1e-5);
  int asprintf(char **, const char *, ...);
  if (asprintf(&made, "%300s", "made") == 300) puts(made);
}
