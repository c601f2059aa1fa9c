// The mem* and str* functions, character classes, integer reading, sorting, rand and input.
#define _GNU_SOURCE
#include "check.h"
#include <ctype.h>
#include <errno.h>
#include <setjmp.h>
#include <stdlib.h>

static char arena[2][256];

static char *word(int which, const char *letters) {
  int length = draw() % (which ? 4 : 24);
  for (int i = 0; i < 256; i++) arena[which][i] = i == length ? 0 : letters[draw() % strlen(letters)];
  return arena[which];
}

#define A word(0, "abAB\xe9")
#define B word(1, "abAB\xe9")
#define N (draw() % 8)
#define SIGN(order) ({ int n = order; (n > 0) - (n < 0); })
#define AT(found) ({ char *p = found; p ? p - arena[0] : -1; })
#define WRITES(call) ({ long at = AT(call); for (int i = 0; i < 256; i++) at = at * 31 % 1000003 + arena[0][i]; at; })
#define READS(function) ({ char *end; errno = 0; long n = function(word(0, draw() % 2 ? "0123456789" : " -+0x19fz"), &end, (int[]){0, 8, 10, 16, 36}[draw() % 5]); n ^ AT(end) << 8 ^ errno; })

static long tokens(void) {
  long all = 0;
  for (char *t = strtok(A, "ab"); t; t = strtok(NULL, "ab")) all = all * 37 + AT(t) + strlen(t);
  return all;
}

static int by_first_byte(const void *a, const void *b) { return *(char *)a - *(char *)b; }

static long sorted(void) {
  static char items[7 * 900];
  int size = draw() % 7 + 1, count = draw() % (draw() % 50 ? 30 : 900);
  long all = 0;
  for (int i = 0; i < size * count; i++) items[i] = draw() % 16;
  qsort(items, count, size, by_first_byte);
  for (int i = 0; i < size * count; i++) all = all * 31 % 1000003 + items[i];
  return all * 2 + !bsearch("\5", items, count, size, by_first_byte);
}

int main(void) {
  CHECK(WRITES(memmove(A + draw() % 40, arena[0] + draw() % 40, draw() % 200)));
  CHECK(WRITES(memcpy(A + N, B + N, draw() % 200))); CHECK(WRITES(memset(A + N, draw(), draw() % 200)));
  CHECK(WRITES(strcpy(A, B))); CHECK(WRITES(stpcpy(A, B))); CHECK(WRITES(strncpy(A, B, N)));
  CHECK(WRITES(strcat(A, B))); CHECK(WRITES(strncat(A, B, N)));
  CHECK(SIGN(memcmp(word(0, "aaaaaaaaa\xe9"), word(1, "a") + 4, draw() % 30))); CHECK(SIGN(strcmp(A, B))); CHECK(SIGN(strncmp(A, B, N)));
  CHECK(SIGN(strcasecmp(A, B))); CHECK(strlen(A)); CHECK(strnlen(A, N)); CHECK(strspn(A, B)); CHECK(strcspn(A, B));
  CHECK(AT(strchr(A, *B))); CHECK(AT(strrchr(A, *B))); CHECK(AT(memchr(A, *B, N))); CHECK(AT(memrchr(A, *B, N)));
  CHECK(AT(strstr(A, B))); CHECK(AT(strpbrk(A, B))); CHECK(AT(memmem(A, 20, B, N / 2)));
  CHECK(strlen(strndup(A, N))); CHECK(tokens()); CHECK(sorted());
  CHECK(READS(strtol)); CHECK(READS(strtoul)); CHECK(atoi(word(0, " -12")));
  CHECK(rand()); CHECK((srand(draw()), rand() ^ rand()));
  for (int c = -1; c < 256; c++)
    printf("%d%d%d%d%d%d%d%d%d%d%d%d %d %d %d\n", !isalnum(c), !isalpha(c), !isblank(c), !iscntrl(c), !isdigit(c), !isgraph(c),
           !islower(c), !isprint(c), !ispunct(c), !isspace(c), !isupper(c), !isxdigit(c), !(ispunct)(c), tolower(c), toupper(c));
  char line[8];
  for (ungetc(getchar(), stdin); fgets(line, sizeof line, stdin);) printf("[%s]", line);
  printf("%d %s\n", feof(stdin) != 0, getenv("GREETING"));
  static jmp_buf back;
  volatile int jumps = 0;
  int value = setjmp(back);
  printf("%d\n", value);
  if (jumps < 3) longjmp(back, jumps++);
}
