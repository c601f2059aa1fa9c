// libc.so.6 has no atexit, because the handler must be tied to the module that registers it.
#include "runtime.h"

int atexit(void (*handler)(void)) { return __cxa_atexit((void (*)(void *))handler, NULL, __dso_handle); }
