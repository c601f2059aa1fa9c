// The mem* and str* functions.
#include "system.h"

typedef unsigned char byte;
typedef uint64_t word __attribute__((aligned(1), may_alias));

static inline void copy_forwards(byte *to, const byte *from, size_t size) {
  for (; size >= 32; size -= 32, to += 32, from += 32) {
    const word *source = (const word *)from;
    word a = source[0], b = source[1], c = source[2], d = source[3], *target = (word *)to;
    target[0] = a, target[1] = b, target[2] = c, target[3] = d;
  }
  for (; size >= 8; size -= 8, to += 8, from += 8) *(word *)to = *(const word *)from;
  while (size--) *to++ = *from++;
}

void *memcpy(void *to, const void *from, size_t size) { return copy_forwards(to, from, size), to; }
void *mempcpy(void *to, const void *from, size_t size) { return (byte *)memcpy(to, from, size) + size; }

void *memmove(void *to, const void *from, size_t size) {
  if ((uintptr_t)to - (uintptr_t)from >= size) return copy_forwards(to, from, size), to;
  for (; size >= 8; size -= 8) *(word *)((byte *)to + size - 8) = *(const word *)((const byte *)from + size - 8);
  while (size--) ((byte *)to)[size] = ((const byte *)from)[size];
  return to;
}

void *memset(void *start, int value, size_t size) {
  byte *to = start;
  word pattern = (byte)value * 0x0101010101010101ul;
  for (; size >= 32; size -= 32, to += 32) ((word *)to)[0] = ((word *)to)[1] = ((word *)to)[2] = ((word *)to)[3] = pattern;
  for (; size >= 8; size -= 8, to += 8) *(word *)to = pattern;
  while (size--) *to++ = value;
  return start;
}

int memcmp(const void *left, const void *right, size_t size) {
  const byte *a = left, *b = right;
  while (size >= 8 && *(const word *)a == *(const word *)b) size -= 8, a += 8, b += 8;
  for (; size; size--, a++, b++)
    if (*a != *b) return *a - *b;
  return 0;
}

int bcmp(const void *a, const void *b, size_t size) { return memcmp(a, b, size); }
void bzero(void *to, size_t size) { memset(to, 0, size); }

void *memchr(const void *start, int value, size_t size) {
  for (const byte *p = start; size; size--, p++)
    if (*p == (byte)value) return (void *)p;
  return NULL;
}

void *memrchr(const void *start, int value, size_t size) {
  while (size--)
    if (((const byte *)start)[size] == (byte)value) return (byte *)start + size;
  return NULL;
}

void *memmem(const void *start, size_t size, const void *part, size_t part_size) {
  for (const byte *p = start; size >= part_size; size--, p++)
    if (!memcmp(p, part, part_size)) return (void *)p;
  return NULL;
}

size_t strlen(const char *text) {
  size_t length = 0;
  while (text[length]) length++;
  return length;
}

size_t strnlen(const char *text, size_t limit) {
  size_t length = 0;
  while (length < limit && text[length]) length++;
  return length;
}

int strncmp(const char *a, const char *b, size_t limit) {
  for (; limit; limit--, a++, b++)
    if (*a != *b || !*a) return (byte)*a - (byte)*b;
  return 0;
}

int strncasecmp(const char *a, const char *b, size_t limit) {
  for (; limit; limit--, a++, b++) {
    int difference = to_lower((byte)*a) - to_lower((byte)*b);
    if (difference || !*a) return difference;
  }
  return 0;
}

int strcmp(const char *a, const char *b) { return strncmp(a, b, SIZE_MAX); }
int strcoll(const char *a, const char *b) { return strcmp(a, b); }
int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, SIZE_MAX); }

char *stpcpy(char *to, const char *from) { return (char *)mempcpy(to, from, strlen(from) + 1) - 1; }
char *strcpy(char *to, const char *from) { return memcpy(to, from, strlen(from) + 1); }
char *strcat(char *to, const char *from) { return strcpy(to + strlen(to), from), to; }

char *strncpy(char *to, const char *from, size_t size) {
  size_t length = strnlen(from, size);
  memset(mempcpy(to, from, length), 0, size - length);
  return to;
}

char *strncat(char *to, const char *from, size_t limit) {
  *(char *)mempcpy(to + strlen(to), from, strnlen(from, limit)) = 0;
  return to;
}

char *strndup(const char *text, size_t limit) {
  size_t length = strnlen(text, limit);
  char *copy = malloc(length + 1);
  if (copy) *(char *)mempcpy(copy, text, length) = 0;
  return copy;
}

char *strdup(const char *text) { return strndup(text, SIZE_MAX); }

char *strchr(const char *text, int c) {
  for (; *text != (char)c; text++)
    if (!*text) return NULL;
  return (char *)text;
}

char *strrchr(const char *text, int c) { return memrchr(text, c, strlen(text) + 1); }

char *strstr(const char *text, const char *part) {
  for (size_t length = strlen(part); strncmp(text, part, length); text++)
    if (!*text) return NULL;
  return (char *)text;
}

static size_t span(const char *text, const char *set, bool inside) {
  size_t length = 0;
  while (text[length] && (strchr(set, text[length]) != NULL) == inside) length++;
  return length;
}

size_t strspn(const char *text, const char *set) { return span(text, set, true); }
size_t strcspn(const char *text, const char *set) { return span(text, set, false); }

char *strpbrk(const char *text, const char *set) {
  text += strcspn(text, set);
  return *text ? (char *)text : NULL;
}

char *strsep(char **rest, const char *separators) {
  char *token = *rest;
  if (token && (*rest = strpbrk(token, separators))) *(*rest)++ = 0;
  return token;
}

char *strtok_r(char *text, const char *separators, char **rest) {
  if (!text && !(text = *rest)) return NULL;
  *rest = text + strspn(text, separators);
  return **rest ? strsep(rest, separators) : NULL;
}

char *__mlirc_token_rest;
char *strtok(char *text, const char *separators) { return strtok_r(text, separators, &__mlirc_token_rest); }
