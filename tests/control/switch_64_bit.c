// Cases that differ only above bit 31 are told apart.
#include "../test.h"

NOINLINE int find(u64 x) {
  switch (x) {
  case 1: return 1;
  case 2: return 2;
  case 3: return 3;
  case 4: return 4;
  case 0x100000001: return 5;
  case 0x8000000000000001: return 6;
  case -1ul: return 7;
  }
  return 0;
}

int main(void) {
  u64 keys[] = {1, 4, 0x100000001, 0x100000002, 0x8000000000000001, -1ul, 0xffffffff};
  for (int i = 0; i < 7; i++) printf("%d", find(keys[i]));
  putchar('\n');
}
