// An open-addressed table probes past collisions and wraps at its end.
#include "../test.h"

struct slot {
  u32 key, count;
};

int main(void) {
  struct slot *table = calloc(128, sizeof *table);
  u32 distinct = 0, most = 0;
  for (u32 i = 0; i < hide(1000u); i++) {
    u32 key = i * i % 199 + 1, at = key * 2654435761u >> 25;
    while (table[at].key && table[at].key != key) at = (at + 1) & 127;
    distinct += !table[at].key;
    table[at].key = key;
    if (++table[at].count > most) most = table[at].count;
  }
  printf("%u %u\n", distinct, most);
}
