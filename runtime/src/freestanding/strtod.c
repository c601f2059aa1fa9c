// Reading floating point exactly: the text becomes a fraction of two big integers, whose quotient is
// taken bit by bit and rounded once.
#include "softfloat.h"
#include "system.h"

int strncasecmp(const char *a, const char *b, size_t limit);

// No halfway point between doubles has more significant digits than this.
enum { DIGITS = 800, LIMBS = 160 };
struct big { int length; uint32_t limbs[LIMBS]; };

static NOINLINE void multiply_add(struct big *n, uint32_t factor, uint64_t carry) {
  for (int i = 0; i < n->length; i++, carry >>= 32) n->limbs[i] = carry += (uint64_t)n->limbs[i] * factor;
  if (carry) n->limbs[n->length++] = carry;
}

static NOINLINE bool is_less(const struct big *a, const struct big *b) {
  if (a->length != b->length) return a->length < b->length;
  int i = a->length - 1;
  while (i >= 0 && a->limbs[i] == b->limbs[i]) i--;
  return i >= 0 && a->limbs[i] < b->limbs[i];
}

static void subtract(struct big *a, const struct big *b) {
  int64_t borrow = 0;
  for (int i = 0; i < a->length; i++, borrow >>= 32) a->limbs[i] = borrow += (int64_t)a->limbs[i] - (i < b->length ? b->limbs[i] : 0);
  while (a->length && !a->limbs[a->length - 1]) a->length--;
}

// Sets x to n * 5^fives * 2^twos, where n is not zero.
static void scale(struct unpacked *x, struct big *n, int fives, int twos) {
  struct big d;
  d.length = d.limbs[0] = 1;
  for (int i = fives < 0 ? -fives : fives; i; i--) multiply_add(fives < 0 ? &d : n, 5, 0);
  for (; !is_less(n, &d); twos++) multiply_add(&d, 2, 0);
  for (; is_less(n, &d); twos--) multiply_add(n, 2, 0);
  uint64_t quotient = 0;
  for (int bit = 0; bit < 64; bit++, multiply_add(n, 2, 0)) {
    bool fits = !is_less(n, &d);
    quotient = quotient << 1 | fits;
    if (fits) subtract(n, &d);
  }
  *x = (struct unpacked){(u128)quotient << (TOP - 63) | (n->length != 0), twos, x->negative, FINITE};
}

static const char *read_exponent(const char *p, long *exponent) {
  const char *digits = p + 1 + (p[1] == '-' || p[1] == '+');
  if (!is_digit(*digits)) return p;
  for (; is_digit(*digits); digits++)
    if (*exponent < INT32_MAX) *exponent = *exponent * 10 + (*digits - '0');
  if (p[1] == '-') *exponent = -*exponent;
  return digits;
}

// Returns the end of the number, or null if there is none.
static const char *read_digits(struct unpacked *x, const char *p, int base) {
  struct big n;
  long kept = 0, shift = 0, exponent = 0;
  bool any = false, past_point = false, lost = false;
  for (n.length = 0; digit_value(*p) < base || (*p == '.' && !past_point); p++) {
    if (*p == '.') past_point = true;
    else if (kept < DIGITS) any = true, multiply_add(&n, base, digit_value(*p)), kept += n.length != 0, shift -= past_point;
    else lost |= *p != '0', shift += !past_point;
  }
  if (!any) return NULL;
  if (lost) multiply_add(&n, base, 1), kept++, shift--;
  if (to_lower(*p) == (base == 10 ? 'e' : 'p')) p = read_exponent(p, &exponent);
  long twos = exponent + (base == 10 ? shift : 4 * shift), magnitude = base == 10 ? twos + kept : (twos + 4 * kept) * 3 / 10;
  if (!kept) return p;
  if (magnitude > 400 || magnitude < -400) *x = (struct unpacked){(u128)1 << TOP, magnitude > 0 ? 2000 : -2000, x->negative, FINITE};
  else scale(x, &n, base == 10 ? twos : 0, twos);
  return p;
}

static NOINLINE uint64_t read_float(const char *text, char **end, struct format format) {
  const char *p = text, *after = NULL;
  while (is_space(*p)) p++;
  struct unpacked x = {.negative = *p == '-'}, rounded;
  p += *p == '-' || *p == '+';
  if (!strncasecmp(p, "inf", 3)) x.kind = INFINITE, after = p + (strncasecmp(p, "infinity", 8) ? 3 : 8);
  else if (!strncasecmp(p, "nan", 3)) x.kind = NOT_A_NUMBER, after = p + 3;
  else if (!strncasecmp(p, "0x", 2)) after = read_digits(&x, p + 2, 16);
  if (!after) after = read_digits(&x, p, 10);
  if (end) *end = (char *)(after ?: text);
  uint64_t bits = after ? __mlirc_pack(&x, format) : 0;
  __mlirc_unpack(&rounded, bits, format);
  bool is_tiny = rounded.exponent < 2 - (1 << (format.exponent_bits - 1));
  if (x.kind == FINITE && (rounded.kind != FINITE || (is_tiny && rounded.significand != x.significand))) __mlirc_errno = ERANGE;
  return bits;
}

double strtod(const char *text, char **end) { return BITS_AS(double, read_float(text, end, FORMAT_df)); }
float strtof(const char *text, char **end) { return BITS_AS(float, (uint32_t)read_float(text, end, FORMAT_sf)); }
double atof(const char *text) { return strtod(text, NULL); }
