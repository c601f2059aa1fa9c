// Globals get the alignment that they ask for, in each kind of section.
#include "../test.h"

char pad = 1;
_Alignas(256) char data[3] = {1};
_Alignas(4096) char zeros[5];
_Alignas(64) const char fixed[2] = {2};

int main(void) {
  printf("%lu %lu %lu\n", hide((u64)data) % 256, hide((u64)zeros) % 4096, hide((u64)fixed) % 64);
}
