// Objects are dispatched through constant tables of functions.
#include "../test.h"

struct shape;

struct methods {
  long (*area)(const struct shape *);
  const char *name;
};

struct shape {
  const struct methods *methods;
  long w, h;
};

static long box(const struct shape *s) { return s->w * s->h; }

static long wedge(const struct shape *s) { return s->w * s->h / 2; }
static const struct methods boxes = {box, "box"}, wedges = {wedge, "wedge"};

int main(void) {
  struct shape v[] = {{&boxes, 3, 4}, {&wedges, 5, 6}};
  for (int i = 0; i < hide(2); i++) printf("%s %ld\n", v[i].methods->name, v[i].methods->area(v + i));
}
