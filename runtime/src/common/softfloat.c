// Quad-precision arithmetic, and the conversions that x86-64 has no instruction for.
#include "softfloat.h"

static const u128 ONE = 1;

static u128 shift_right_keeping_lost(u128 x, int count) {
  return count > 127 ? x != 0 : x >> count | ((x & ((ONE << count) - 1)) != 0);
}

void __mlirc_normalise(struct unpacked *x) {
  if (!x->significand) {
    x->kind = ZERO;
    return;
  }
  int excess = 127 - __builtin_clzg(x->significand) - TOP;
  x->significand = excess > 0 ? x->significand >> 1 | (x->significand & 1) : x->significand << -excess;
  x->exponent += excess;
}

void __mlirc_unpack(struct unpacked *to, u128 bits, struct format format) {
  int fraction_bits = format.precision - 1, all_ones = (1 << format.exponent_bits) - 1;
  int head = bits >> fraction_bits, biased = head & all_ones;
  u128 fraction = bits << (128 - fraction_bits) >> (128 - TOP);
  *to = (struct unpacked){fraction, biased - all_ones / 2, head > all_ones, FINITE};
  if (biased == all_ones) {
    to->kind = fraction ? NOT_A_NUMBER : INFINITE;
  } else if (biased) {
    to->significand |= ONE << TOP;
  } else {
    to->exponent++;
    __mlirc_normalise(to);
  }
}

u128 __mlirc_pack(const struct unpacked *from, struct format format) {
  int fraction_bits = format.precision - 1, all_ones = (1 << format.exponent_bits) - 1;
  int biased = from->exponent + all_ones / 2, dropped = TOP - fraction_bits;
  u128 sign = (u128)from->negative << (fraction_bits + format.exponent_bits);
  u128 infinity = (u128)all_ones << fraction_bits;
  if (from->kind == ZERO) return sign;
  if (from->kind == NOT_A_NUMBER) return sign | infinity | (from->significand | ONE << (TOP - 1)) >> dropped;
  if (from->kind == INFINITE || biased >= all_ones) return sign | infinity;
  if (biased < 1) dropped += 1 - biased, biased = 1;
  u128 kept = shift_right_keeping_lost(from->significand, dropped - 2);
  kept = (kept + 1 + (kept >> 2 & 1)) >> 2;
  // The leading one, and any carry out of the rounding, add to the exponent.
  return sign | (((u128)(biased - 1) << fraction_bits) + kept);
}

static void invalid(struct unpacked *x) { *x = (struct unpacked){.negative = true, .kind = NOT_A_NUMBER}; }

// Leaves in a the first operand that is a NaN, if either is.
static bool passes_nan(struct unpacked *a, const struct unpacked *b) {
  if (a->kind != NOT_A_NUMBER && b->kind == NOT_A_NUMBER) *a = *b;
  return a->kind == NOT_A_NUMBER;
}

static int compare_magnitudes(const struct unpacked *a, const struct unpacked *b) {
  if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
  if (a->kind != FINITE) return 0;
  if (a->exponent != b->exponent) return a->exponent < b->exponent ? -1 : 1;
  return (a->significand > b->significand) - (a->significand < b->significand);
}

void __mlirc_add(struct unpacked *a, struct unpacked *b) {
  if (passes_nan(a, b)) return;
  int order = compare_magnitudes(a, b);
  bool subtracts = a->negative != b->negative;
  if (order == 0 && subtracts) {
    if (a->kind == INFINITE) invalid(a);
    else *a = (struct unpacked){.kind = ZERO};
    return;
  }
  if (order < 0) {
    struct unpacked larger = *b;
    *b = *a, *a = larger;
  }
  if (a->kind != FINITE || b->kind == ZERO) return;
  u128 smaller = shift_right_keeping_lost(b->significand, a->exponent - b->exponent);
  a->significand += subtracts ? -smaller : smaller;
  __mlirc_normalise(a);
}

void __mlirc_multiply(struct unpacked *a, const struct unpacked *b) {
  if (passes_nan(a, b)) return;
  a->negative ^= b->negative;
  if (a->kind != FINITE || b->kind != FINITE) {
    if (a->kind == FINITE) a->kind = b->kind;
    else if (b->kind != FINITE && a->kind != b->kind) invalid(a);
    return;
  }
  uint64_t a_low = a->significand, a_high = a->significand >> 64, b_low = b->significand, b_high = b->significand >> 64;
  u128 low = (u128)a_low * b_low;
  u128 middle = (u128)a_low * b_high + (u128)a_high * b_low + (low >> 64);
  a->significand = ((u128)a_high * b_high + (middle >> 64)) | ((uint64_t)(low | middle) != 0);
  a->exponent += b->exponent + 128 - TOP;
  __mlirc_normalise(a);
}

static void divide(struct unpacked *a, const struct unpacked *b) {
  if (passes_nan(a, b)) return;
  a->negative ^= b->negative;
  if (a->kind != FINITE || b->kind != FINITE) {
    if (a->kind == b->kind) invalid(a);
    else if (a->kind == FINITE) a->kind = b->kind == ZERO ? INFINITE : ZERO;
    return;
  }
  u128 rest = a->significand, quotient = 0;
  for (int bit = 0; bit <= TOP; bit++, rest <<= 1) {
    bool fits = rest >= b->significand;
    quotient = quotient << 1 | fits;
    if (fits) rest -= b->significand;
  }
  a->significand = quotient | (rest != 0);
  a->exponent -= b->exponent;
  __mlirc_normalise(a);
}

static void subtract(struct unpacked *a, struct unpacked *b) {
  b->negative ^= b->kind != NOT_A_NUMBER;
  __mlirc_add(a, b);
}

#define ARITHMETIC(name, operation)     \
  tf name(tf x, tf y) {                 \
    struct unpacked a, b;               \
    unpack_tf(&a, x), unpack_tf(&b, y); \
    operation(&a, &b);                  \
    return pack_tf(&a);                 \
  }
ARITHMETIC(__addtf3, __mlirc_add)
ARITHMETIC(__subtf3, subtract)
ARITHMETIC(__multf3, __mlirc_multiply)
ARITHMETIC(__divtf3, divide)

// GCC reads all 64 bits of a comparison's result.
static NOINLINE long compare(tf x, tf y, long unordered) {
  struct unpacked a, b;
  unpack_tf(&a, x), unpack_tf(&b, y);
  if (a.kind == NOT_A_NUMBER || b.kind == NOT_A_NUMBER) return unordered;
  if (a.kind == ZERO && b.kind == ZERO) return 0;
  int order = a.negative != b.negative ? 1 : compare_magnitudes(&a, &b);
  return a.negative ? -order : order;
}

long __eqtf2(tf x, tf y) { return compare(x, y, 2); }
long __netf2(tf x, tf y) { return compare(x, y, 2); }
long __lttf2(tf x, tf y) { return compare(x, y, 2); }
long __letf2(tf x, tf y) { return compare(x, y, 2); }
long __gttf2(tf x, tf y) { return compare(x, y, -2); }
long __getf2(tf x, tf y) { return compare(x, y, -2); }
long __unordtf2(tf x, tf y) { return compare(x, y, 2) == 2; }

#define CONVERSION(verb, from, to)  \
  to __##verb##from##to##2(from x) { \
    struct unpacked value;          \
    unpack_##from(&value, x);       \
    return pack_##to(&value);       \
  }
#define BOTH_WAYS(narrow, wide) CONVERSION(extend, narrow, wide) CONVERSION(trunc, wide, narrow)
BOTH_WAYS(hf, sf)
BOTH_WAYS(hf, df)
BOTH_WAYS(hf, xf)
BOTH_WAYS(hf, tf)
BOTH_WAYS(sf, tf)
BOTH_WAYS(df, tf)
BOTH_WAYS(xf, tf)
CONVERSION(extend, bf, sf)
CONVERSION(trunc, df, bf)
CONVERSION(trunc, xf, bf)
CONVERSION(trunc, tf, bf)

// This one follows every bf16 operation, so it takes the short way.
bf __truncsfbf2(sf x) {
  uint32_t bits = BITS_AS(uint32_t, x);
  bits = x != x ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1);
  return BITS_AS(bf, (uint16_t)(bits >> 16));
}

// Out of range, the result is unspecified.
static NOINLINE u128 truncate(const struct unpacked *x) {
  if (x->kind != FINITE || x->exponent < 0) return 0;
  u128 magnitude = x->exponent > TOP ? x->significand << 1 : x->significand >> (TOP - x->exponent);
  return x->negative ? -magnitude : magnitude;
}

#define WITH_INTEGER(fix, convert, type, mode, word)       \
  type __##fix##mode##word(mode x) {                       \
    struct unpacked value;                                 \
    unpack_##mode(&value, x);                              \
    return truncate(&value);                               \
  }                                                        \
  mode __##convert##word##mode(type n) {                   \
    struct unpacked value;                                 \
    unpack_integer(&value, n < 0 ? -(u128)n : n, n < 0);   \
    return pack_##mode(&value);                            \
  }
#define WITH_INTEGERS(type, mode, word) \
  WITH_INTEGER(fix, float, type, mode, word) WITH_INTEGER(fixuns, floatun, unsigned type, mode, word)
WITH_INTEGERS(int, tf, si)
WITH_INTEGERS(long, tf, di)
WITH_INTEGERS(__int128, hf, ti)
WITH_INTEGERS(__int128, sf, ti)
WITH_INTEGERS(__int128, df, ti)
WITH_INTEGERS(__int128, xf, ti)
WITH_INTEGERS(__int128, tf, ti)
