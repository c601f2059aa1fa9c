// Conversion to unsigned works above the signed range.
#include "../test.h"

int main(void) {
  printf("%u %lu %lu %lu %u\n", (u32)hide(4e9), (u64)hide(1.8e19), (u64)hide(0x1p63f), (u64)hide(12.7),
         (u8)hide(250.5f));
}
