// Floating point in integers. Every format unpacks to one form, and one routine rounds it, to nearest
// with ties to even, into any format.
#pragma once
#include "runtime.h"

enum kind { ZERO, FINITE, INFINITE, NOT_A_NUMBER };

// A finite value is significand * 2^(exponent - TOP), with bit TOP of the significand set. Bit 0 is
// also set if any lower bit was lost. A NaN's payload starts just below bit TOP.
struct unpacked { u128 significand; int exponent; bool negative; enum kind kind; };
enum { TOP = 126 };

// A format is its precision, counting the leading one, and the width of its exponent.
struct format { int precision, exponent_bits; };
#define FORMAT_hf ((struct format){11, 5})
#define FORMAT_bf ((struct format){8, 8})
#define FORMAT_sf ((struct format){24, 8})
#define FORMAT_df ((struct format){53, 11})
#define FORMAT_xf ((struct format){64, 15})
#define FORMAT_tf ((struct format){113, 15})

void __mlirc_unpack(struct unpacked *to, u128 bits, struct format format);
u128 __mlirc_pack(const struct unpacked *from, struct format format);
void __mlirc_normalise(struct unpacked *x);
void __mlirc_add(struct unpacked *a, struct unpacked *b);
void __mlirc_multiply(struct unpacked *a, const struct unpacked *b);

// The types by libgcc's names for them, each with unpack_MODE and pack_MODE.
#define PLAIN_FORMAT(mode, type, word)                                                                   \
  typedef type mode;                                                                                     \
  static inline void unpack_##mode(struct unpacked *to, mode x) {                                        \
    __mlirc_unpack(to, BITS_AS(word, x), FORMAT_##mode);                                                 \
  }                                                                                                      \
  static inline mode pack_##mode(const struct unpacked *x) {                                             \
    return BITS_AS(mode, (word)__mlirc_pack(x, FORMAT_##mode));                                          \
  }
PLAIN_FORMAT(hf, _Float16, uint16_t)
PLAIN_FORMAT(bf, __bf16, uint16_t)
PLAIN_FORMAT(sf, float, uint32_t)
PLAIN_FORMAT(df, double, uint64_t)
PLAIN_FORMAT(tf, quad, u128)

// The x87 format stores its leading one, which the others leave out.
typedef long double xf;
union x87 { xf value; struct { uint64_t significand; uint16_t head; }; };

static inline void unpack_xf(struct unpacked *to, xf x) {
  union x87 parts = {x};
  __mlirc_unpack(to, (u128)parts.head << 63 | (parts.significand & INT64_MAX), FORMAT_xf);
}

static inline xf pack_xf(const struct unpacked *x) {
  u128 bits = __mlirc_pack(x, FORMAT_xf);
  uint16_t head = bits >> 63;
  uint64_t leading = (uint64_t)((head & 0x7fff) != 0) << 63;
  return (union x87){.significand = leading | (bits & INT64_MAX), .head = head}.value;
}

static inline void unpack_integer(struct unpacked *to, u128 magnitude, bool negative) {
  *to = (struct unpacked){magnitude, TOP, negative, FINITE};
  __mlirc_normalise(to);
}
