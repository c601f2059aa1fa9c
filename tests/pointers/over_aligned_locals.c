// Over-aligned locals sit beside a dynamic array and stack arguments.
#include "../test.h"

NOINLINE long check(int n, long b, long c, long d, long e, long f, long g, long h) {
  _Alignas(128) char a[3];
  char dynamic[n];
  _Alignas(32) int z;
  dynamic[0] = 1;
  return (hide((u64)a) & 127) + (hide((u64)&z) & 31) + *hide(&dynamic[0]) + g * h;
}

int main(void) { printf("%ld\n", check(hide(13), 0, 0, 0, 0, 0, hide(6), hide(7))); }
