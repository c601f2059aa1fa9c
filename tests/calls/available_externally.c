// An inline definition with no symbol of its own falls back on the library's.
#include "../test.h"

extern inline __attribute__((gnu_inline)) int toupper(int c) { return c >= 'a' && c <= 'z' ? c - 32 : c; }

int main(void) { printf("%c%c\n", toupper(hide('o')), hide(&toupper)('k')); }
