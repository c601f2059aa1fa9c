// MLIR's runner utilities that print and compare memrefs.
#include "memref.h"
#include "softfloat.h"

struct element {
  int64_t size;
  void (*print)(FILE *file, const void *value);
};

#define ELEMENT(name, type, ...)                                  \
  static void print_##name(FILE *file, const void *value) {       \
    const type x = *(const type *)value;                          \
    fprintf(file, __VA_ARGS__);                                   \
  }                                                               \
  static const struct element name = {sizeof(type), print_##name};
ELEMENT(I8, char, "%c", x)
ELEMENT(I16, int16_t, "%d", x)
ELEMENT(I32, int32_t, "%d", x)
ELEMENT(I64, int64_t, "%ld", x)
ELEMENT(Ind, uint64_t, "%lu", x)
ELEMENT(F16, hf, "%g", (float)x)
ELEMENT(BF16, uint16_t, "%g", BITS_AS(float, (uint32_t)x << 16))
ELEMENT(F32, float, "%g", x)
ELEMENT(F64, double, "%g", x)
ELEMENT(C32, _Complex float, "(%g,%g)", __real__ x, __imag__ x)
ELEMENT(C64, _Complex double, "(%g,%g)", __real__ x, __imag__ x)

static void print_tile(FILE *file, const void *value) {
  const float *row = value;
  for (int i = 0; i < 4; i++, row += 4)
    fprintf(file, "%s(%g, %g, %g, %g)", i == 0 ? "(" : i < 3 ? ",   " : ",  ", row[0], row[1], row[2], row[3]);
  fprintf(file, ")");
}
static const struct element tile = {16 * sizeof(float), print_tile};

static NOINLINE void print_list(FILE *file, const char *name, const int64_t *list, int64_t count) {
  fprintf(file, " %s = [", name);
  for (int64_t i = 0; i < count; i++) fprintf(file, i ? ", %ld" : "%ld", list[i]);
  fprintf(file, "]");
}

static NOINLINE void print_shape(FILE *file, const char *title, int64_t rank, const struct memref *m) {
  fprintf(file, "%sbase@ = %#lx rank = %ld offset = %ld", title, (long)m->data, rank, m->offset);
  print_list(file, "sizes", m->shape, rank);
  print_list(file, "strides", m->shape + rank, rank);
}

// As in MLIR, an empty dimension shows one element.
static void print_data(const struct element *type, int64_t rank, const struct memref *m, int64_t depth, int64_t offset) {
  if (depth == rank) return type->print(stdout, m->data + offset * type->size);
  printf("[");
  for (int64_t i = 0; i == 0 || i < m->shape[depth]; i++) {
    if (i) printf(", %s%*s", depth + 1 < rank ? "\n" : "", (int)depth + 1, "");
    print_data(type, rank, m, depth + 1, offset + i * m->shape[rank + depth]);
  }
  printf("]");
}

static NOINLINE void print_memref(const struct element *type, const char *title, int64_t rank, const struct memref *m) {
  print_shape(stdout, title, rank, m);
  printf(rank ? " data = \n" : " data = \n[");
  print_data(type, rank, m, 0, m->offset);
  printf(rank ? "\n" : "]\n");
  fflush(stdout);
}

struct comparison {
  const struct element *type;
  bool (*agree)(const void *actual, const void *expected);
  int64_t rank, errors;
  const struct memref *actual, *expected;
};

static void compare_data(struct comparison *c, int64_t depth, int64_t offset) {
  enum { ERRORS_SHOWN = 10 };
  if (depth < c->rank) {
    for (int64_t i = 0; i < c->actual->shape[depth]; i++)
      compare_data(c, depth + 1, offset + i * c->actual->shape[c->rank + depth]);
    return;
  }
  const char *actual = c->actual->data + offset * c->type->size, *expected = c->expected->data + offset * c->type->size;
  if (!c->agree(actual, expected) && c->errors++ < ERRORS_SHOWN) {
    c->type->print(stderr, actual);
    fprintf(stderr, " != ");
    c->type->print(stderr, expected);
    fprintf(stderr, " offset = %ld\n", offset);
  }
}

// Returns how many elements differ, or -1 if the shapes do.
static NOINLINE int64_t verify(const struct element *type, bool (*agree)(const void *, const void *),
                               const struct unranked *actual, const struct unranked *expected) {
  struct comparison c = {type, agree, actual->rank, 0, actual->memref, expected->memref};
  if (c.rank && (c.rank != expected->rank || memcmp(&c.actual->offset, &c.expected->offset, 8 + 16 * c.rank))) {
    print_shape(stderr, "", actual->rank, c.actual);
    print_shape(stderr, "", expected->rank, c.expected);
    return -1;
  }
  compare_data(&c, 0, c.actual->offset);
  return c.errors;
}

#define UNRANKED "Unranked Memref "
#define WRAPPED(name, type, agreement)                                                                    \
  static bool agree_##name(const void *actual, const void *expected) {                                    \
    const type a = *(const type *)actual, e = *(const type *)expected;                                    \
    return agreement;                                                                                     \
  }                                                                                                       \
  void _mlir_ciface_printMemref##name(struct unranked *m) { print_memref(&name, UNRANKED, m->rank, m->memref); } \
  int64_t _mlir_ciface_verifyMemRef##name(struct unranked *actual, struct unranked *expected) {           \
    return verify(&name, agree_##name, actual, expected);                                                 \
  }
WRAPPED(I8, char, a == e)
WRAPPED(I16, int16_t, a == e)
WRAPPED(I32, int32_t, a == e)
WRAPPED(I64, int64_t, a == e)
WRAPPED(Ind, uint64_t, a == e)
WRAPPED(F16, uint16_t, a == e)
WRAPPED(BF16, uint16_t, a == e)
WRAPPED(F32, float, a - a == e - e && __builtin_fabsf(a - e) <= 1e-6f * __builtin_fabsf(e))
WRAPPED(F64, double, a - a == e - e && __builtin_fabs(a - e) <= 1e-12 * __builtin_fabs(e))
WRAPPED(C32, _Complex float, a == e)
WRAPPED(C64, _Complex double, a == e)

#define SHAPE(name) \
  void _mlir_ciface_printMemrefShape##name(struct unranked *m) { print_shape(stdout, UNRANKED, m->rank, m->memref), printf("\n"); }
#define RANKED(rank, name) \
  void _mlir_ciface_printMemref##rank##d##name(struct memref *m) { print_memref(&name, "Memref ", rank, m); }
#define EVERY_FORM(name)                                                                                 \
  SHAPE(name)                                                                                            \
  RANKED(1, name)                                                                                        \
  void printMemref##name(int64_t rank, struct memref *m) { print_memref(&name, UNRANKED, rank, m); }     \
  int64_t verifyMemRef##name(int64_t rank, struct memref *actual, struct memref *expected) {             \
    return verify(&name, agree_##name, &(struct unranked){rank, actual}, &(struct unranked){rank, expected}); \
  }
EVERY_FORM(I32)
EVERY_FORM(I64)
EVERY_FORM(Ind)
EVERY_FORM(F32)
EVERY_FORM(F64)
EVERY_FORM(C32)
EVERY_FORM(C64)
SHAPE(I8)
RANKED(1, I8)
RANKED(0, F32)
RANKED(2, F32)
RANKED(3, F32)
RANKED(4, F32)

void _mlir_ciface_printMemrefVector4x4xf32(struct memref *m) { print_memref(&tile, "Memref ", 2, m); }
