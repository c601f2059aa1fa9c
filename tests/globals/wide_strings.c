// Strings of 16- and 32-bit characters.
#include "../test.h"

const u16 narrow[] = u"a\u20acz";
const u32 wide[] = U"\U0001f600!";

int main(void) { printf("%x %x %x %zu\n", narrow[hide(1)], wide[hide(0)], wide[hide(2)], sizeof narrow); }
