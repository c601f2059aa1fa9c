// A table built by shifts and conditional xors gives the standard check value.
#include "../test.h"

int main(void) {
  u32 table[256], crc = -1;
  for (u32 i = 0; i < 256; i++) {
    u32 c = i;
    for (int k = 0; k < 8; k++) c = c & 1 ? 0xedb88320 ^ c >> 1 : c >> 1;
    table[i] = c;
  }
  for (const char *p = "123456789"; *p; p++) crc = table[(crc ^ *p) & 255] ^ crc >> 8;
  printf("%x\n", ~crc);
}
