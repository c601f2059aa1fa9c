// Thin system calls, ways to stop, and what C++ needs for statics and new.
#include "system.h"

int *__errno_location(void) { return &__mlirc_errno; }

static long checked(long result) {
  if (result >= 0) return result;
  __mlirc_errno = -result;
  return -1;
}

long read(int file, void *data, size_t size) { return checked(system_call(SYS_read, file, (long)data, size)); }
long write(int file, const void *data, size_t size) { return checked(system_call(SYS_write, file, (long)data, size)); }
int clock_gettime(int clock, struct timespec *now) { return checked(system_call(SYS_clock_gettime, clock, (long)now, 0)); }

long time(long *also) {
  struct timespec now;
  clock_gettime(0, &now);
  if (also) *also = now.seconds;
  return now.seconds;
}

long clock(void) {
  enum { PROCESS_TIME = 2 };
  struct timespec used;
  clock_gettime(PROCESS_TIME, &used);
  return used.seconds * 1000000 + used.nanoseconds / 1000;
}

char *getenv(const char *name) {
  size_t length = strlen(name);
  for (char **entry = environ; *entry; entry++)
    if (strnlen(*entry, length) == length && !memcmp(*entry, name, length) && (*entry)[length] == '=') return *entry + length + 1;
  return NULL;
}

_Noreturn void _exit(int status) {
  for (;;) system_call(SYS_exit_group, status, 0, 0);
}

_Noreturn void _Exit(int status) { _exit(status); }

void abort(void) {
  enum { SIGABRT = 6 };
  system_call(SYS_kill, system_call(SYS_getpid, 0, 0, 0), SIGABRT, 0);
  _exit(128 + SIGABRT);
}

_Noreturn void __assert_fail(const char *condition, const char *file, unsigned line, const char *function) {
  fprintf(stderr, "%s:%u: %s: Assertion `%s' failed.\n", file, line, function, condition);
  abort();
}

_Noreturn void __stack_chk_fail(void) {
  static const char message[] = "*** stack smashing detected ***: terminated\n";
  system_call(SYS_write, 2, (long)message, sizeof message - 1);
  abort();
}

int __cxa_guard_acquire(char *guard) { return !*guard; }
void __cxa_guard_release(char *guard) { *guard = 1; }
void __cxa_pure_virtual(void) { abort(); }

// operator new and operator delete, for objects and for arrays, with and without a size.
void *_Znwm(size_t size) { return malloc(size) ?: (abort(), NULL); }
void *_Znam(size_t size) { return _Znwm(size); }
void _ZdlPv(void *block) { free(block); }
void _ZdaPv(void *block) { _ZdlPv(block); }
void _ZdlPvm(void *block, size_t size) { _ZdlPv(block); }
void _ZdaPvm(void *block, size_t size) { _ZdaPv(block); }
