// A store through a char pointer changes an int.
#include "../test.h"

NOINLINE u32 poke(u32 *word, u8 *byte) {
  *word = 0x11223344;
  *byte = 0xff;
  return *word;
}

int main(void) {
  u32 x;
  printf("%x\n", poke(&x, hide((u8 *)&x + 2)));
}
