// Branches cross a body too long for a one-byte displacement.
#include "../test.h"

#define MIX x = x * 2654435761u + v, x ^= x >> 13;
volatile unsigned v = 3;

int main(void) {
  unsigned x = 1;
  for (int i = 0; i < hide(6); i++)
    if (i & 1) {
      MIX MIX MIX MIX MIX MIX MIX MIX MIX MIX
    }
  printf("%x\n", x);
}
