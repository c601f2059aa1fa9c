// Wide integers, quad and half precision, complex products, and libm's exact functions.
#define _GNU_SOURCE
#include "check.h"
#include <math.h>

typedef unsigned __int128 u128;
typedef __int128 i128;

static u128 wide(void) { return draw_bits() >> draw() % 128; }
static u128 divisor(void) { return wide() ?: 1; }
static i128 either_sign(void) { return draw() & 1 ? wide() : -wide(); }

// A value that every conversion below has room for.
#define WITHIN(value, bits) ({ __auto_type x = value; x > -1 && x < 0x1p##bits ? x : 1; })

#define CONVERSIONS(draw_float, type)                                                     \
  CHECK((type)wide()); CHECK((type)either_sign());                                        \
  CHECK((u128)WITHIN(draw_float(), 128)); CHECK((i128)-WITHIN(draw_float(), 127));        \
  CHECK((_Float16)draw_float()); CHECK((type)half()); CHECK((__float128)draw_float()); CHECK((type)quad())

// Signalling NaNs and the signs of equal zeros are left to the implementation by fmin and fmax.
#define QUIET(value) ({ __auto_type x = value; x != x ? NAN : x + 0; })

#define EXACT(x, s)                                                                                     \
  CHECK(floor##s(x())); CHECK(ceil##s(x())); CHECK(trunc##s(x())); CHECK(round##s(x())); CHECK(rint##s(x())); \
  CHECK(roundeven##s(x())); CHECK(lround##s(WITHIN(x(), 62))); CHECK(llrint##s(WITHIN(x(), 62)));       \
  CHECK(fmin##s(QUIET(x()), QUIET(x()))); CHECK(fmax##s(QUIET(x()), QUIET(x())));                       \
  CHECK(fmod##s(x(), x())); CHECK(ldexp##s(x(), (int)(draw() % 400) - 200));                            \
  CHECK(frexp##s(x(), &(int){0})); CHECK(modf##s(x(), &(typeof(x())){0}))

#define COMPLEX(x) __builtin_complex(x(), x())
#define PRODUCTS(x) CHECK(__real__(COMPLEX(x) * COMPLEX(x))); CHECK(__imag__(COMPLEX(x) * COMPLEX(x)))

// Quotients may differ in the last place, but not for these.
#define QUOTIENTS(type)                                                                          \
  for (int i = 0; i < 6 * 6 * 6 * 6; i++) {                                                      \
    type v[] = {0, 2, -2, INFINITY, -INFINITY, NAN};                                             \
    _Complex type q = __builtin_complex(v[i % 6], v[i / 6 % 6]) / __builtin_complex(v[i / 36 % 6], v[i / 216]); \
    NOTE(__real__ q + 0); NOTE(__imag__ q + 0);                                                  \
  }                                                                                              \
  printf("quotients %lx\n", hash)

int main(void) {
  CHECK(wide() / divisor()); CHECK(wide() % divisor());
  CHECK(either_sign() / (i128)divisor()); CHECK(either_sign() % -(i128)divisor());
  CHECK(quad() + quad()); CHECK(quad() - quad()); CHECK(quad() * quad()); CHECK(quad() / quad());
  CHECK(quad() < quad()); CHECK(quad() <= quad()); CHECK(quad() > quad()); CHECK(quad() >= quad());
  CHECK(quad() == quad()); CHECK(__builtin_isunordered(quad(), quad()));
  CHECK((__float128)(int)draw()); CHECK((__float128)draw()); CHECK((long)-WITHIN(quad(), 63)); CHECK((unsigned)WITHIN(quad(), 32));
  CONVERSIONS(single, float); CONVERSIONS(twice, double); CONVERSIONS(extended, long double); CONVERSIONS(quad, __float128);
  EXACT(single, f); EXACT(twice, ); EXACT(extended, l);
  CHECK(sqrtf(single())); CHECK(sqrt(twice())); CHECK(sqrtl(extended()));
  CHECK(fmaf(single(), single(), single())); CHECK(fma(twice(), twice(), twice()));
  CHECK(({ double a = twice(), b = twice(); fma(a, b, -(a * b)); }));
  CHECK(__builtin_powi(twice(), (int)(draw() % 20) - 10));
  PRODUCTS(single); PRODUCTS(twice); PRODUCTS(extended); PRODUCTS(quad);
  QUOTIENTS(float); QUOTIENTS(double); QUOTIENTS(long double); QUOTIENTS(__float128);
}
