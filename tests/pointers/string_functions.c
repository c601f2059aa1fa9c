// The usual string routines agree on one buffer.
#include "../test.h"

int main(void) {
  char text[32];
  strcpy(text, hide(&"path/to"[0]));
  strcat(text, "/file.c");
  printf("%zu %s %s %d %d %d\n", strlen(text), strchr(text, '/'), strrchr(text, '/'),
         strcmp(text, "path") > 0, strncmp(text, "patio", 3), memcmp(text, "pb", 2) < 0);
}
