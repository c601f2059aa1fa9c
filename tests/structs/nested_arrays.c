// Run-time indexes reach through structs inside arrays inside structs.
#include "../test.h"

struct point {
  short x, y;
};

struct shape {
  char kind;
  struct point corners[3];
};

struct scene {
  long id;
  struct shape shapes[4];
};

int main(void) {
  struct scene s = {0};
  for (int i = 0; i < 12; i++) s.shapes[i / 3].corners[i % 3] = (struct point){i, -i};
  printf("%d %d\n", s.shapes[hide(2)].corners[hide(1)].x, s.shapes[3].corners[hide(2)].y);
}
