// A packed struct has no padding, in memory or as an argument.
#include "../test.h"

struct __attribute__((packed)) record {
  char tag;
  u32 size;
  u16 kind;
  u64 id;
};

NOINLINE u64 total(struct record r) { return r.tag + r.size + r.kind + r.id; }

int main(void) {
  struct record v[2] = {{1, 20, 300, 4000}, {5, 0x01020304, 7, 8}};
  printf("%lu %d\n", total(v[hide(0)]), hide((u8 *)v)[16]);
}
