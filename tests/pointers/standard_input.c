// Standard input is read to its end.
#include "../test.h"

int getchar(void);

int main(void) {
  int lines = 0;
  for (int c; (c = getchar()) != -1; lines += c == '\n') putchar(c >= 'a' && c <= 'z' ? c - 32 : c);
  printf("%d\n", lines);
}
