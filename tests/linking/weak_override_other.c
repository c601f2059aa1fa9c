// The strong definitions for weak_override.c.
#include "../test.h"

int level(void) { return 2; }

const int limit = 20;
