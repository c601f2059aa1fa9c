#include <stdio.h>

enum { MAX_WORD = 32 };

struct entry {
  char word[MAX_WORD];
  int count;
};

struct table {
  struct entry *entries;
  size_t length;
};

// Reads the next word in lower case, cut to fit. Returns 0 at the end of the input.
int next_word(FILE *input, char word[MAX_WORD]);

void table_count(struct table *table, const char *word);

// Puts the most frequent words first, and equally frequent ones in alphabetical order.
void table_sort(struct table *table);
