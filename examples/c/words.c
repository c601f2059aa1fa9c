#include "wordcount.h"
#include <ctype.h>

int next_word(FILE *input, char word[MAX_WORD]) {
  int c, length = 0;
  while ((c = getc(input)) != EOF && !isalpha(c)) {}
  for (; isalpha(c); c = getc(input))
    if (length < MAX_WORD - 1) word[length++] = tolower(c);
  word[length] = 0;
  return length;
}
