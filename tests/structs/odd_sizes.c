// Structs of 3, 7 and 11 bytes pass as odd-width integers.
#include "../test.h"

struct s3 {
  char c[3];
};

struct s7 {
  char c[7];
};

struct s11 {
  char c[11];
};

NOINLINE struct s11 join(struct s3 a, struct s7 b) {
  struct s11 r = {0};
  memcpy(r.c, a.c, 3);
  memcpy(r.c + 3, b.c, 7);
  return r;
}

int main(void) {
  struct s11 r = join((struct s3){{'a', 'b', hide('c')}}, (struct s7){{'1', '2', '3', '4', '5', '6', '7'}});
  puts(r.c);
}
