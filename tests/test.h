// What the test programs share. It declares the few library functions that they use, since the
// system's headers would bring their own inline code into the generated MLIR.
#include <stdarg.h>
#include <stddef.h>

typedef signed char i8;
typedef short i16;
typedef int i32;
typedef long i64;
typedef __int128 i128;
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned u32;
typedef unsigned long u64;
typedef unsigned __int128 u128;

#define NOINLINE __attribute__((noinline))

// hide gives its argument in a way that no optimiser can see through, so that the work is done at run time.
#define hide(x) ({ __typeof__(x) volatile hidden = (x); hidden; })

#ifdef __cplusplus
extern "C" {
#endif
int printf(const char *, ...);
int snprintf(char *, size_t, const char *, ...);
int puts(const char *);
int putchar(int);
void exit(int);
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));
void *malloc(size_t);
void *calloc(size_t, size_t);
void *realloc(void *, size_t);
void *aligned_alloc(size_t, size_t);
void free(void *);
void *memcpy(void *, const void *, size_t);
void *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);
int memcmp(const void *, const void *, size_t);
size_t strlen(const char *);
char *strcpy(char *, const char *);
char *strcat(char *, const char *);
char *strchr(const char *, int);
char *strrchr(const char *, int);
int strcmp(const char *, const char *);
int strncmp(const char *, const char *, size_t);
#ifdef __cplusplus
}
#endif
