// The rest of what glibc keeps in libc_nonshared.a.
#include "runtime.h"

int __cxa_at_quick_exit(void (*handler)(void), void *module);
int __register_atfork(void (*prepare)(void), void (*parent)(void), void (*child)(void), void *module);

int at_quick_exit(void (*handler)(void)) { return __cxa_at_quick_exit(handler, __dso_handle); }

int pthread_atfork(void (*prepare)(void), void (*parent)(void), void (*child)(void)) {
  return __register_atfork(prepare, parent, child, __dso_handle);
}
