// A strong definition replaces a weak one, which therefore is not inlined.
#include "../test.h"

__attribute__((weak)) int level(void) { return 1; }

__attribute__((weak)) const int limit = 10;
__attribute__((weak)) int untouched = 7;

int main(void) { printf("%d %d %d\n", level(), *hide(&limit), untouched); }
