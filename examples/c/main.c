// Prints the five most frequent words of standard input.
#include "wordcount.h"

int main(void) {
  struct table table = {0};
  for (char word[MAX_WORD]; next_word(stdin, word);) table_count(&table, word);
  table_sort(&table);
  for (size_t i = 0; i < table.length && i < 5; i++) printf("%d %s\n", table.entries[i].count, table.entries[i].word);
}
