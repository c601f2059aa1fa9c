// The definition for external_thread_local.c.
#include "../test.h"

_Thread_local long depth = 100;

long deeper(void) { return ++depth; }
