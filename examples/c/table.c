#include "wordcount.h"
#include <stdlib.h>
#include <string.h>

void table_count(struct table *table, const char *word) {
  for (size_t i = 0; i < table->length; i++)
    if (!strcmp(table->entries[i].word, word)) {
      table->entries[i].count++;
      return;
    }
  table->entries = realloc(table->entries, (table->length + 1) * sizeof *table->entries);
  if (!table->entries) abort();
  struct entry *added = &table->entries[table->length++];
  strcpy(added->word, word);
  added->count = 1;
}

static int by_count(const void *left, const void *right) {
  const struct entry *a = left, *b = right;
  return a->count != b->count ? b->count - a->count : strcmp(a->word, b->word);
}

void table_sort(struct table *table) {
  if (table->length) qsort(table->entries, table->length, sizeof *table->entries, by_count);
}
