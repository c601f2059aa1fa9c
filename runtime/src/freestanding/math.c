// The parts of libm whose results are exact or correctly rounded. They do not set errno.
#include "softfloat.h"

// The remainder of long division, a bit at a time, is exact.
static NOINLINE void take_remainder(struct unpacked *x, const struct unpacked *y) {
  if (x->kind == NOT_A_NUMBER) return;
  if (x->kind == INFINITE || y->kind == ZERO || y->kind == NOT_A_NUMBER) {
    *x = y->kind == NOT_A_NUMBER ? *y : (struct unpacked){.negative = true, .kind = NOT_A_NUMBER};
    return;
  }
  if (x->kind == ZERO || y->kind == INFINITE || x->exponent < y->exponent) return;
  for (;; x->exponent--, x->significand <<= 1) {
    if (x->significand >= y->significand) x->significand -= y->significand;
    if (x->exponent == y->exponent) break;
  }
  __mlirc_normalise(x);
}

// From `whole` on every number is an integer, so adding it rounds away a fraction.
#define FUNCTIONS(type, suffix, whole)                                                       \
  type fabs##suffix(type x) { return __builtin_fabs##suffix(x); }                            \
  type copysign##suffix(type x, type sign) { return __builtin_copysign##suffix(x, sign); }   \
  type fmin##suffix(type x, type y) { return x < y || y != y ? x : y; }                      \
  type fmax##suffix(type x, type y) { return x > y || y != y ? x : y; }                      \
  type rint##suffix(type x) {                                                                \
    type size = __builtin_fabs##suffix(x);                                                   \
    return size < whole ? __builtin_copysign##suffix(size + whole - whole, x) : x + 0;       \
  }                                                                                          \
  type nearbyint##suffix(type x) { return rint##suffix(x); }                                 \
  type roundeven##suffix(type x) { return rint##suffix(x); }                                 \
  type floor##suffix(type x) {                                                               \
    type nearest = rint##suffix(x);                                                          \
    return nearest > x ? nearest - 1 : nearest;                                              \
  }                                                                                          \
  type ceil##suffix(type x) { return __builtin_copysign##suffix(floor##suffix(-x), x); }     \
  type trunc##suffix(type x) { return __builtin_copysign##suffix(floor##suffix(__builtin_fabs##suffix(x)), x); } \
  type round##suffix(type x) {                                                               \
    type size = __builtin_fabs##suffix(x), below = floor##suffix(size);                      \
    return __builtin_copysign##suffix(size - below >= 0.5f ? below + 1 : below, x);          \
  }                                                                                          \
  long lrint##suffix(type x) { return rint##suffix(x); }                                     \
  long llrint##suffix(type x) { return rint##suffix(x); }                                    \
  long lround##suffix(type x) { return round##suffix(x); }                                   \
  long llround##suffix(type x) { return round##suffix(x); }                                  \
  type modf##suffix(type x, type *integer) {                                                 \
    *integer = trunc##suffix(x);                                                             \
    return __builtin_copysign##suffix(x == *integer ? 0 : x - *integer, x);                  \
  }                                                                                          \
  type fmod##suffix(type x, type y) {                                                        \
    struct unpacked a, b;                                                                    \
    unpack_##type(&a, x), unpack_##type(&b, y);                                              \
    take_remainder(&a, &b);                                                                  \
    return pack_##type(&a);                                                                  \
  }                                                                                          \
  type ldexp##suffix(type x, int n) {                                                        \
    struct unpacked a;                                                                       \
    unpack_##type(&a, x);                                                                    \
    a.exponent += n > 99999 ? 99999 : n < -99999 ? -99999 : n;                               \
    return pack_##type(&a);                                                                  \
  }                                                                                          \
  type scalbn##suffix(type x, int n) { return ldexp##suffix(x, n); }                         \
  type frexp##suffix(type x, int *exponent) {                                                \
    struct unpacked a;                                                                       \
    unpack_##type(&a, x);                                                                    \
    *exponent = a.kind == FINITE ? a.exponent + 1 : 0;                                       \
    a.exponent = -1;                                                                         \
    return pack_##type(&a);                                                                  \
  }
FUNCTIONS(sf, f, 0x1p23f)
FUNCTIONS(df, , 0x1p52)
FUNCTIONS(xf, l, 0x1p63L)
FUNCTIONS(tf, f128, 0x1p112Q)

sf sqrtf(sf x) { return __builtin_sqrtf(x); }
df sqrt(df x) { return __builtin_sqrt(x); }
xf sqrtl(xf x) { return __builtin_sqrtl(x); }

// The unpacked form holds the whole product of two doubles.
#define FUSED(name, type)                                                  \
  type name(type x, type y, type z) {                                      \
    struct unpacked a, b, c;                                               \
    unpack_##type(&a, x), unpack_##type(&b, y), unpack_##type(&c, z);      \
    __mlirc_multiply(&a, &b);                                              \
    __mlirc_add(&a, &c);                                                   \
    return pack_##type(&a);                                                \
  }
FUSED(fmaf, sf)
FUSED(fma, df)
