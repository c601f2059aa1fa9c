// 128-bit division, and the other integer routines of libgcc that objects from any compiler may call.
#include "runtime.h"

// Divides high:low by divisor, which is larger than high, in two steps of 32 bits (Knuth's algorithm D).
static NOINLINE uint64_t divide_long(uint64_t high, uint64_t low, uint64_t divisor) {
  int shift = __builtin_clzll(divisor);
  divisor <<= shift;
  u128 rest = ((u128)high << 64 | low) << shift;
  uint64_t quotient = 0;
  for (int step = 0; step < 2; step++) {
    uint64_t digit = (uint64_t)(rest >> 64) / (divisor >> 32);
    while ((u128)digit * divisor > rest >> 32) digit--;
    rest = (rest - ((u128)digit * divisor << 32)) << 32;
    quotient = quotient << 32 | digit;
  }
  return quotient;
}

static NOINLINE u128 divide(u128 n, u128 d) {
  uint64_t n_high = n >> 64, d_high = d >> 64, d_low = d;
  if (!d_high) {
    if (!n_high) return (uint64_t)n / d_low;
    return (u128)(n_high / d_low) << 64 | divide_long(n_high % d_low, n, d_low);
  }
  // An estimate from the divisor's top 64 bits is at most one too large.
  int shift = __builtin_clzll(d_high);
  uint64_t estimate = divide_long(n_high >> 1, n >> 1, d << shift >> 64) >> (63 - shift);
  estimate -= estimate != 0;
  return estimate + (u128)(n - estimate * d >= d);
}

static u128 magnitude(i128 n) { return n < 0 ? -(u128)n : n; }

static u128 divide_signed(i128 n, i128 d) {
  u128 quotient = divide(magnitude(n), magnitude(d));
  return (n ^ d) < 0 ? -quotient : quotient;
}

u128 __udivti3(u128 n, u128 d) { return divide(n, d); }
u128 __umodti3(u128 n, u128 d) { return n - divide(n, d) * d; }
i128 __divti3(i128 n, i128 d) { return divide_signed(n, d); }
i128 __modti3(i128 n, i128 d) { return n - divide_signed(n, d) * d; }

u128 __udivmodti4(u128 n, u128 d, u128 *remainder) {
  u128 quotient = divide(n, d);
  if (remainder) *remainder = n - quotient * d;
  return quotient;
}

i128 __divmodti4(i128 n, i128 d, i128 *remainder) {
  u128 quotient = divide_signed(n, d);
  *remainder = n - quotient * d;
  return quotient;
}

u128 __multi3(u128 a, u128 b) { return a * b; }
int __popcountdi2(uint64_t n) { return __builtin_popcountll(n); }
