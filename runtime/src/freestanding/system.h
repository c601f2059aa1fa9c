// What the freestanding runtime asks of Linux. It has one thread.
#pragma once
#include "runtime.h"

long __tinyc_syscall6(long number, long a, long b, long c, long d, long e, long f);

enum {
  SYS_read = 0, SYS_write = 1, SYS_mmap = 9, SYS_mprotect = 10, SYS_munmap = 11, SYS_ioctl = 16, SYS_mremap = 25,
  SYS_getpid = 39, SYS_kill = 62, SYS_arch_prctl = 158, SYS_clock_gettime = 228, SYS_exit_group = 231,
};
enum { EINTR = 4, ENOMEM = 12, EINVAL = 22, ERANGE = 34 };
enum { PAGE = 4096, EOF = -1 };

extern int __mlirc_errno;
extern char **environ;
extern int (*__mlirc_flush_at_exit)(FILE *); // set by the first output, so that exit does not need stdio

_Noreturn void exit(int status);
void platform_init(int argc, char **argv, char **envp);

static inline long system_call(long number, long a, long b, long c) { return __tinyc_syscall6(number, a, b, c, 0, 0, 0); }

static inline size_t round_up(size_t n, size_t align) { return (n + align - 1) & -align; }

// Returns zeroed memory, or null.
static inline void *map_pages(size_t size) {
  enum { READ_WRITE = 3, PRIVATE_ANONYMOUS = 0x22 };
  long address = __tinyc_syscall6(SYS_mmap, 0, size, READ_WRITE, PRIVATE_ANONYMOUS, -1, 0);
  return address < 0 ? NULL : (void *)address;
}

static inline bool is_digit(int c) { return (unsigned)c - '0' < 10; }
static inline bool is_space(int c) { return c == ' ' || (unsigned)c - '\t' < 5; }
static inline int to_lower(int c) { return (unsigned)c - 'A' < 26 ? c + 32 : c; }

// Returns 36 for what is no digit in any base.
static inline int digit_value(int c) { return is_digit(c) ? c - '0' : (unsigned)to_lower(c) - 'a' < 26 ? to_lower(c) - 'a' + 10 : 36; }
