// Each alloca in a loop is a new block that lasts until the return.
#include "../test.h"

struct node {
  struct node *next;
  int value;
};

int main(void) {
  struct node *head = 0;
  for (int i = 0; i < hide(5); i++) {
    struct node *n = __builtin_alloca(sizeof *n);
    *n = (struct node){head, i * i};
    head = n;
  }
  for (; head; head = head->next) printf("%d\n", head->value);
}
