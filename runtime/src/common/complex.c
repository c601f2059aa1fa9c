// Complex products and quotients, with the infinities that Annex G of the C standard asks for, and
// integer powers.
#include "runtime.h"

#define IS_NAN(x) ((x) != (x))
#define IS_FINITE(x) ((x) - (x) == 0)
#define IS_INFINITE(x) (!IS_NAN(x) && !IS_FINITE(x))

// An infinite operand keeps only its direction. Beside one, a NaN counts as zero.
#define DIRECTION(x, suffix) __builtin_copysign##suffix(IS_INFINITE(x), x)
#define NAN_TO_ZERO(x, suffix) (IS_NAN(x) ? __builtin_copysign##suffix(0, x) : (x))

#define MULTIPLY(name, type, suffix)                                                         \
  _Complex type name(type a, type b, type c, type d) {                                       \
    type ac = a * c, bd = b * d, ad = a * d, bc = b * c, x = ac - bd, y = ad + bc;           \
    if (!IS_NAN(x) || !IS_NAN(y)) return __builtin_complex(x, y);                            \
    bool left = IS_INFINITE(a) || IS_INFINITE(b), right = IS_INFINITE(c) || IS_INFINITE(d);  \
    if (left) a = DIRECTION(a, suffix), b = DIRECTION(b, suffix);                            \
    if (right) c = DIRECTION(c, suffix), d = DIRECTION(d, suffix);                           \
    if (left || right || IS_INFINITE(ac) || IS_INFINITE(bd) || IS_INFINITE(ad) || IS_INFINITE(bc)) { \
      a = NAN_TO_ZERO(a, suffix), b = NAN_TO_ZERO(b, suffix);                                \
      c = NAN_TO_ZERO(c, suffix), d = NAN_TO_ZERO(d, suffix);                                \
      x = __builtin_inff() * (a * c - b * d), y = __builtin_inff() * (a * d + b * c);        \
    }                                                                                        \
    return __builtin_complex(x, y);                                                          \
  }
MULTIPLY(__mulsc3, float, f)
MULTIPLY(__muldc3, double, )
MULTIPLY(__mulxc3, long double, l)
MULTIPLY(__multc3, __float128, f128)

// Smith's method, in a wider type where there is one.
#define DIVIDE(name, type, wide, suffix)                                                     \
  _Complex type name(type a, type b, type c, type d) {                                       \
    type x, y;                                                                               \
    if (__builtin_fabs##suffix(c) < __builtin_fabs##suffix(d)) {                             \
      wide ratio = (wide)c / d, scale = c * ratio + d;                                       \
      x = (a * ratio + b) / scale, y = (b * ratio - a) / scale;                              \
    } else {                                                                                 \
      wide ratio = (wide)d / c, scale = d * ratio + c;                                       \
      x = (b * ratio + a) / scale, y = (b - a * ratio) / scale;                              \
    }                                                                                        \
    if (!IS_NAN(x) || !IS_NAN(y)) return __builtin_complex(x, y);                            \
    if (c == 0 && d == 0 && (!IS_NAN(a) || !IS_NAN(b))) {                                    \
      type infinity = __builtin_copysign##suffix(__builtin_inff(), c);                       \
      x = infinity * a, y = infinity * b;                                                    \
    } else if ((IS_INFINITE(a) || IS_INFINITE(b)) && IS_FINITE(c) && IS_FINITE(d)) {         \
      a = DIRECTION(a, suffix), b = DIRECTION(b, suffix);                                    \
      x = __builtin_inff() * (a * c + b * d), y = __builtin_inff() * (b * c - a * d);        \
    } else if ((IS_INFINITE(c) || IS_INFINITE(d)) && IS_FINITE(a) && IS_FINITE(b)) {         \
      c = DIRECTION(c, suffix), d = DIRECTION(d, suffix);                                    \
      x = 0 * (a * c + b * d), y = 0 * (b * c - a * d);                                      \
    }                                                                                        \
    return __builtin_complex(x, y);                                                          \
  }
DIVIDE(__divsc3, float, double, f)
DIVIDE(__divdc3, double, long double, )
DIVIDE(__divxc3, long double, long double, l)
DIVIDE(__divtc3, __float128, __float128, f128)

#define POWER(name, type)                                       \
  type name(type base, int exponent) {                          \
    unsigned n = exponent < 0 ? -(unsigned)exponent : exponent; \
    type result = n & 1 ? base : 1;                             \
    while (n >>= 1) {                                           \
      base *= base;                                             \
      if (n & 1) result *= base;                                \
    }                                                           \
    return exponent < 0 ? 1 / result : result;                  \
  }
POWER(__powisf2, float)
POWER(__powidf2, double)
POWER(__powixf2, long double)
POWER(__powitf2, quad)
