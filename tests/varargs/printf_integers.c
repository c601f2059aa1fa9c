// printf pads, signs and truncates integers of each length.
#include "../test.h"

int main(void) {
  printf("[%5d|%-5d|%05d|%+d|%.3d|%*d]\n", 42, 42, -42, 42, 7, -4, 1);
  printf("[%hhd|%hu|%#x|%#o|%lX|%lld|%%|%.2s]\n", 200, 70000, 255, 8, -1l, -9223372036854775807ll - 1, "abc");
}
