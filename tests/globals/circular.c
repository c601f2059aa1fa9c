// Globals refer to each other and to themselves before they are defined.
#include "../test.h"

struct node {
  struct node *next;
  int value;
};
extern struct node b, c;
struct node a = {&b, 1}, b = {&c, 2}, c = {&a, 3};
void *self = &self;

int main(void) {
  struct node *p = &a;
  for (int i = 0; i < hide(7); i++, p = p->next) printf("%d", p->value);
  printf(" %d\n", self == &self);
}
