// A tree grows through pointers to its links.
#include "../test.h"

struct tree {
  struct tree *side[2];
  int key;
};

static int height(struct tree *t) {
  if (!t) return 0;
  int a = height(t->side[0]), b = height(t->side[1]);
  free(t);
  return 1 + (a > b ? a : b);
}

int main(void) {
  struct tree *root = 0;
  for (int i = 0; i < hide(500); i++) {
    int key = i * i * 31 % 1009;
    struct tree **at = &root;
    while (*at) at = &(*at)->side[key > (*at)->key];
    *at = calloc(1, sizeof **at);
    (*at)->key = key;
  }
  printf("%d\n", height(root));
}
