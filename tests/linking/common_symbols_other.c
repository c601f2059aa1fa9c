// The other half of common_symbols.c.
// clang: -fcommon
#include "../test.h"

int tally;

void add(int n) { tally += n; }
