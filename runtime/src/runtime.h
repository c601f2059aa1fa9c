// Declarations that the runtime's files share. Every routine has one prototype, because routines from
// different files meet in one module. State that changes is never static: a link may compile the
// runtime in several rounds, and each round gets its own copy of what is static.
#pragma once
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef __int128 i128;
typedef unsigned __int128 u128;
typedef __float128 quad;
typedef struct stream FILE;

#define NOINLINE __attribute__((noinline))
#define BITS_AS(type, x) __builtin_bit_cast(type, x)

extern FILE *stdout, *stderr;
int printf(const char *format, ...);
int fprintf(FILE *file, const char *format, ...);
int fflush(FILE *file);
size_t fwrite(const void *data, size_t size, size_t count, FILE *file);

void *malloc(size_t size);
void *aligned_alloc(size_t align, size_t size);
void free(void *block);
void qsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *));
_Noreturn void abort(void);

void *memcpy(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);
size_t strlen(const char *text);
size_t strnlen(const char *text, size_t limit);

struct timespec { long seconds, nanoseconds; };
int clock_gettime(int clock, struct timespec *now);

int __cxa_atexit(void (*handler)(void *), void *argument, void *module);
extern void *__dso_handle;
