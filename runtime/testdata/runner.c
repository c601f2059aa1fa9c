// MLIR's runner utilities. The memrefs lie at a fixed address, since it is printed.
#include "check.h"
#include <math.h>

struct memref { void *allocated, *data; int64_t offset, shape[8]; };
struct unranked { int64_t rank; struct memref *memref; };

// With no prototype, a call passes integers, pointers and doubles as they are.
#define CALL(name, ...) ({ extern long name(); name(__VA_ARGS__); })
void printF32(float);

static char *map_fixed(void) {
  char *result;
  register long flags __asm__("r10") = 0x100022, file __asm__("r8") = -1, offset __asm__("r9") = 0;
  __asm__ volatile("syscall" : "=a"(result) : "a"(9), "D"(0x20000000), "S"(8192), "d"(3), "r"(flags), "r"(file), "r"(offset) : "rcx", "r11");
  return result;
}

static char *data;
static struct memref shapes[] = {
    {0, 0, 3}, {0, 0, 1, {4, 2}}, {0, 0, 0, {2, 3, 1, 2}}, {0, 0, 2, {3, 1, 2, 9, 4, 2}}, {0, 0, 0, {2, 3, 2, 1, 12, 4, 2, 1}}};

#define WRAPPED(name, type, value)                                                         \
  for (int rank = 0; rank < 5; rank++) {                                                   \
    for (int i = 0; i < 128; i++) ((type *)data)[i] = value;                               \
    struct memref other = shapes[rank];                                                    \
    other.data = (type *)data + (rank == 2 ? 0 : 64);                                      \
    struct unranked m = {rank, &shapes[rank]}, o = {rank, &other};                         \
    CALL(_mlir_ciface_printMemref##name, &m);                                              \
    printf("%ld\n", CALL(_mlir_ciface_verifyMemRef##name, &m, &o)), fflush(stdout);        \
  }
#define EVERY_FORM(name, type, value)                                                      \
  WRAPPED(name, type, value)                                                               \
  CALL(printMemref##name, 2l, &shapes[2]);                                                 \
  CALL(_mlir_ciface_printMemrefShape##name, &(struct unranked){3, &shapes[3]});            \
  CALL(_mlir_ciface_printMemref1d##name, &shapes[1])

int main(void) {
  data = map_fixed();
  for (int i = 0; i < 5; i++) shapes[i].data = data;
  for (int i = 0; i < 200; i++) {
    CALL(printOpen); CALL(printI64, draw()); CALL(printComma); CALL(printU64, draw()); CALL(printString, " and ");
    printF32(single()); CALL(printF64, twice()); CALL(printClose);
    CALL(printF16, draw() % 0x7c00); CALL(printBF16, draw() % 0xff80); CALL(printNewline);
  }
  fflush(stdout);
  CALL(printFlops, 1.5e9);
  WRAPPED(I8, char, 'a' + i % 26) WRAPPED(I16, short, -i) WRAPPED(F16, _Float16, i / 3.0) WRAPPED(BF16, short, 0x4000 + i)
  EVERY_FORM(I32, int, -i); EVERY_FORM(I64, long, -i * 10000000000); EVERY_FORM(Ind, long, i - 5);
  EVERY_FORM(F64, double, i % 7 ? 1 + i * 1e-14 : INFINITY);
  EVERY_FORM(C32, _Complex float, i + 0.5i); EVERY_FORM(C64, _Complex double, -i * 1e9 - 2i);
  EVERY_FORM(F32, float, i % 5 ? 1 + i * 1e-8 : i / 3.0);
  printf("%ld\n", CALL(verifyMemRefF32, 2l, &shapes[2], &shapes[3])), fflush(stdout);
  CALL(_mlir_ciface_printMemref0dF32, &shapes[0]); CALL(_mlir_ciface_printMemref4dF32, &shapes[4]);
  CALL(_mlir_ciface_printMemrefVector4x4xf32, &shapes[2]);
  CALL(_mlir_ciface_printMemref2dF32, &(struct memref){0, data, 0, {0, 2, 2, 1}});
  struct memref dense = {0, data + 4096, 1, {3, 1, 2, 2, 2, 1}};
  CALL(memrefCopy, 4l, &(struct unranked){3, &shapes[3]}, &(struct unranked){3, &dense});
  CALL(_mlir_ciface_printMemref3dF32, &dense);
  long generator = CALL(rtsrand, 42l);
  CHECK(CALL(rtrand, generator, draw() >> draw() % 64));
  for (long count = 1; count < 12; count++) {
    struct memref order = {0, data, 0, {count, 1}};
    CALL(_mlir_ciface_shuffle, &order, generator);
    CALL(printMemrefI64, 1l, &order);
    CALL(_mlir_ciface_stdSortI64, count / 2, &order);
    CALL(printMemrefI64, 1l, &order);
  }
  CALL(rtdrand, generator);
  double rtclock(void);
  printf("%d\n", rtclock() > 1e9 && CALL(_mlir_ciface_nanoTime) > 0);
}
