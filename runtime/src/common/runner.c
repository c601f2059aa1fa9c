// MLIR's runner utilities for scalars, copies, clocks, sorting and random numbers.
#include "memref.h"
#include "softfloat.h"

void printI64(int64_t n) { printf("%ld", n); }
void printU64(uint64_t n) { printf("%lu", n); }
void printF32(float x) { printf("%g", x); }
void printF64(double x) { printf("%g", x); }
void printF16(uint16_t bits) { printf("%g", (float)BITS_AS(hf, bits)); }
void printBF16(uint16_t bits) { printf("%g", BITS_AS(float, (uint32_t)bits << 16)); }
void printString(const char *text) { printf("%s", text); }
void printOpen(void) { printf("( "); }
void printClose(void) { printf(" )"); }
void printComma(void) { printf(", "); }
void printNewline(void) { printf("\n"); }
void printFlops(double flops) { fprintf(stderr, "%lf GFLOPS\n", flops / 1e9); }

int64_t _mlir_ciface_nanoTime(void) {
  struct timespec now;
  clock_gettime(0, &now);
  return now.seconds * 1000000000 + now.nanoseconds;
}

double rtclock(void) {
  struct timespec now;
  clock_gettime(0, &now);
  return now.seconds + now.nanoseconds / 1000 * 1e-6;
}

void *mlirAlloc(uint64_t size) { return malloc(size); }
void *mlirAlignedAlloc(uint64_t align, uint64_t size) { return aligned_alloc(align, size); }
void mlirFree(void *block) { free(block); }
void mlirAlignedFree(void *block) { free(block); }

static void copy(int64_t element, int64_t rank, const int64_t *sizes, char *to, const int64_t *to_strides,
                 const char *from, const int64_t *from_strides) {
  if (rank == 0 || (rank == 1 && *to_strides == 1 && *from_strides == 1)) {
    memcpy(to, from, rank ? element * *sizes : element);
    return;
  }
  for (int64_t i = 0; i < *sizes; i++)
    copy(element, rank - 1, sizes + 1, to + i * *to_strides * element, to_strides + 1,
         from + i * *from_strides * element, from_strides + 1);
}

void memrefCopy(int64_t element, struct unranked *source, struct unranked *target) {
  struct memref *from = source->memref, *to = target->memref;
  copy(element, source->rank, from->shape, to->data + to->offset * element, to->shape + source->rank,
       from->data + from->offset * element, from->shape + source->rank);
}

#define SORT(name, type)                                                      \
  static int compare_##name(const void *a, const void *b) {                   \
    return (*(type *)a > *(type *)b) - (*(type *)a < *(type *)b);             \
  }                                                                           \
  void _mlir_ciface_stdSort##name(uint64_t count, struct memref *values) {    \
    qsort((type *)values->data + values->offset, count, sizeof(type), compare_##name); \
  }
SORT(I64, int64_t)
SORT(F32, float)
SORT(F64, double)

// The Mersenne Twister, drawn from in such a way that the numbers are those of MLIR's library.
enum { WORDS = 624, MIDDLE = 397 };
struct twister { uint32_t words[WORDS], next; };

struct twister *rtsrand(uint64_t seed) {
  struct twister *t = malloc(sizeof *t);
  uint32_t word = seed;
  for (int i = 0; i < WORDS; word = 1812433253 * (word ^ word >> 30) + ++i) t->words[i] = word;
  t->next = 0;
  return t;
}

void rtdrand(struct twister *t) { free(t); }

static NOINLINE uint32_t draw(struct twister *t) {
  uint32_t i = t->next;
  t->next = (i + 1) % WORDS;
  uint32_t y = (t->words[i] & 0x80000000) | (t->words[t->next] & 0x7fffffff);
  y = t->words[i] = t->words[(i + MIDDLE) % WORDS] ^ y >> 1 ^ (y & 1 ? 0x9908b0df : 0);
  y ^= y >> 11;
  y ^= y << 7 & 0x9d2c5680;
  y ^= y << 15 & 0xefc60000;
  return y ^ y >> 18;
}

// Returns a number from 0 to highest, both included.
uint64_t rtrand(struct twister *t, uint64_t highest) {
  uint64_t n;
  if (highest == UINT32_MAX) return draw(t);
  if (highest < UINT32_MAX) {
    uint32_t range = highest + 1;
    do n = (uint64_t)draw(t) * range;
    while ((uint32_t)n < -range % range);
    return n >> 32;
  }
  do n = rtrand(t, highest >> 32) << 32, n += draw(t);
  while (n > highest);
  return n;
}

static void swap(uint64_t *values, uint64_t i, uint64_t j) {
  uint64_t held = values[i];
  values[i] = values[j], values[j] = held;
}

// Fills a memref with a random order of its indices. While the count is small, a draw serves two swaps.
void _mlir_ciface_shuffle(struct memref *indices, struct twister *t) {
  uint64_t *values = (uint64_t *)indices->data + indices->offset, count = indices->shape[0];
  for (uint64_t i = 0; i < count; i++) values[i] = i;
  for (uint64_t i = 1; i < count; i++) {
    if (count > UINT16_MAX || (i == 1 && count % 2 == 0)) {
      swap(values, i, rtrand(t, i));
      continue;
    }
    uint64_t both = rtrand(t, (i + 1) * (i + 2) - 1);
    swap(values, i, both / (i + 2));
    swap(values, i + 1, both % (i + 2));
    i++;
  }
}
