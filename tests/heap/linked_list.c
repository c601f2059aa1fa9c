// A list is built, reversed in place and freed.
#include "../test.h"

struct node {
  struct node *next;
  int value;
};

int main(void) {
  struct node *head = 0, *reversed = 0, *next;
  for (int i = 0; i < hide(6); i++) {
    next = malloc(sizeof *next);
    *next = (struct node){head, i};
    head = next;
  }
  for (; head; head = next) next = head->next, head->next = reversed, reversed = head;
  for (; reversed; reversed = next) {
    printf("%d", reversed->value);
    next = reversed->next;
    free(reversed);
  }
  putchar('\n');
}
