// A pointer to a member leads back to its struct.
#include "../test.h"

struct link {
  struct link *next;
};

struct task {
  double cost;
  int id;
  struct link link;
};

int main(void) {
  struct task b = {2.5, 2, {0}}, a = {1.5, 1, {&b.link}};
  for (struct link *l = hide(&a.link); l; l = l->next) {
    struct task *t = (struct task *)((char *)l - __builtin_offsetof(struct task, link));
    printf("%d %g\n", t->id, t->cost);
  }
}
