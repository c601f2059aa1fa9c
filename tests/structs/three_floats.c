// Two floats share one vector register and the third takes another.
#include "../test.h"

struct vec {
  float x, y, z;
};

NOINLINE struct vec cross(struct vec a, struct vec b) {
  return (struct vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

int main(void) {
  struct vec r = cross((struct vec){hide(1), 2, 3}, (struct vec){-4, 5, hide(7)});
  printf("%g %g %g\n", r.x, r.y, r.z);
}
