// Constant-size fills spread a byte known only at run time.
#include "../test.h"

int main(void) {
  char text[48] = {0};
  int c = hide(0x100 + 'x');
  memset(text, '-', 47);
  memset(text + 1, c, 3);
  memset(text + 5, c + 1, 11);
  memset(text + 17, c + 2, 29);
  puts(text);
}
