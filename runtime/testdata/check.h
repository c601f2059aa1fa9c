// These programs print what library routines return. The test compares that between mlirc's runtime
// and the system's libraries.
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) (int)(sizeof array / sizeof *array)

static uint64_t draw(void) {
  static uint64_t state = 88172645463325252;
  state ^= state << 13, state ^= state >> 7;
  return state ^= state << 17;
}

// Runs of zeros and ones find the carries and ties that uniform bits would miss.
static unsigned __int128 draw_bits(void) {
  unsigned __int128 bits = (unsigned __int128)draw() << 64 | draw(), ones = -1;
  for (int edits = draw() % 4; edits; edits--) {
    unsigned __int128 run = ones >> draw() % 128 & ones << draw() % 128;
    bits = draw() & 1 ? bits | run : bits & ~run;
  }
  return draw() % 4 ? bits : bits << draw() % 128;
}

// Folds a value's bytes into a hash. All NaNs count as one.
static uint64_t hash;
#define NOTE(value)                                                                              \
  do {                                                                                           \
    __auto_type noted = (value);                                                                 \
    int size = _Generic(noted, long double: 10, default: sizeof noted);                          \
    for (int at = 0; at < size; at++) hash = hash * 1099511628211 + (noted != noted ? 7 : ((unsigned char *)&noted)[at]) + (hash >> 32); \
  } while (0)

// Prints the hash of an expression's values over many rounds.
#define CHECK(expression)                                  \
  do {                                                     \
    hash = 0;                                              \
    for (int turn = 0; turn < 3000; turn++) NOTE(expression); \
    printf("%s %lx\n", #expression, hash);                 \
  } while (0)

// Exponents near the middle and at both ends are the likeliest.
#define DRAW_FLOAT(name, type, bits, exponent_bits, explicit_one)                                   \
  static type name(void) {                                                                          \
    int top = (1 << exponent_bits) - 1, fraction_bits = bits - 1 - exponent_bits, near = draw() % 4 ? 12 : 160; \
    int exponents[] = {0, top, draw(), draw() % near, top - draw() % near, top / 2 + draw() % near, \
                       top / 2 - draw() % near, top / 2 + draw() % 3};                              \
    unsigned __int128 exponent = exponents[draw() % 8] & top, fraction = draw() % 16 ? draw_bits() >> (128 - fraction_bits) : 0; \
    if (explicit_one) fraction = (fraction & INT64_MAX) | (uint64_t)(exponent != 0) << 63;          \
    unsigned __int128 all = ((draw() & 1) << exponent_bits | exponent) << fraction_bits | fraction; \
    type value;                                                                                     \
    memcpy(&value, &all, sizeof value);                                                             \
    return value;                                                                                   \
  }
DRAW_FLOAT(half, _Float16, 16, 5, 0)
DRAW_FLOAT(single, float, 32, 8, 0)
DRAW_FLOAT(twice, double, 64, 11, 0)
DRAW_FLOAT(extended, long double, 80, 15, 1)
DRAW_FLOAT(quad, __float128, 128, 15, 0)
