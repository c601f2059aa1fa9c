// The printf family. A floating-point number is turned into all of its decimal digits, exactly, and
// those are rounded, ties to even.
#include "stream.h"

// Output goes to a stream through append, or else to the first `room` bytes of text.
struct sink {
  void (*append)(FILE *, const char *, size_t);
  FILE *file;
  char *text;
  size_t room, count;
};

enum { LEFT = 1, PLUS = 2, SPACE = 4, ALTERNATE = 8, ZEROS = 16 };
struct field { int flags; long width, precision; char verb; };

static NOINLINE void emit(struct sink *out, const char *data, size_t size) {
  if (out->file) out->append(out->file, data, size);
  else if (out->count < out->room) memcpy(out->text + out->count, data, size < out->room - out->count ? size : out->room - out->count);
  out->count += size;
}

static NOINLINE void repeat(struct sink *out, const char *sixteen, long count) {
  for (; count > 0; count -= 16) emit(out, sixteen, count < 16 ? count : 16);
}

static void emit_zeros(struct sink *out, long count) { repeat(out, "0000000000000000", count); }
static void emit_spaces(struct sink *out, long count) { repeat(out, "                ", count); }

// Writes what comes before a body of some length, and returns how many spaces must follow it.
static NOINLINE long begin(struct sink *out, const struct field *f, const char *prefix, long length) {
  long padding = f->width - length - strlen(prefix);
  if (!(f->flags & (LEFT | ZEROS))) emit_spaces(out, padding);
  emit(out, prefix, strlen(prefix));
  if (f->flags & LEFT) return padding;
  if (f->flags & ZEROS) emit_zeros(out, padding);
  return 0;
}

static NOINLINE void emit_text(struct sink *out, struct field *f, const char *prefix, const char *text, size_t length) {
  f->flags &= ~ZEROS;
  long padding = begin(out, f, prefix, length);
  emit(out, text, length);
  emit_spaces(out, padding);
}

static bool is_upper(const struct field *f) { return f->verb < 'a'; }

// Writes the sign, and with hex the base, as a string.
static NOINLINE char *make_prefix(char *prefix, const struct field *f, bool negative, bool hex) {
  char *p = prefix;
  if (negative || f->flags & (PLUS | SPACE)) *p++ = negative ? '-' : f->flags & PLUS ? '+' : ' ';
  if (hex) *p++ = '0', *p++ = is_upper(f) ? 'X' : 'x';
  *p = 0;
  return prefix;
}

// Writes at least `least` digits backwards from end, and returns the first.
static NOINLINE char *write_digits(char *end, uint64_t n, unsigned base, int least, bool upper) {
  for (; n || least > 0; n /= base, least--) *--end = n % base + (n % base < 10 ? '0' : upper ? 'A' - 10 : 'a' - 10);
  return end;
}

static NOINLINE void emit_integer(struct sink *out, struct field *f, uint64_t n, bool negative, unsigned base) {
  char buffer[64], prefix[4], *end = buffer + sizeof buffer, *first = write_digits(end, n, base, 0, is_upper(f));
  long length = end - first, zeros = (f->precision < 0 ? 1 : f->precision) - length;
  if (zeros <= 0) zeros = base == 8 && f->flags & ALTERNATE;
  if (f->precision >= 0) f->flags &= ~ZEROS;
  long padding = begin(out, f, make_prefix(prefix, f, negative, base == 16 && n && f->flags & ALTERNATE), zeros + length);
  emit_zeros(out, zeros);
  emit(out, first, length);
  emit_spaces(out, padding);
}

// A number is 0.DIGITS times the base to the power of point. Zero has no digits, and its point at 1.
struct digits { char *first; long count, point; };

// The smallest long double has 11,514 significant digits.
enum { LIMB_DIGITS = 9, LIMB_BASE = 1000000000, LIMBS = 1284 };

// significand * 2^-n is significand * 5^n / 10^n.
static struct digits to_decimal(char *end, uint64_t significand, int exponent) {
  if (!significand) return (struct digits){end, 0, 1};
  uint32_t limbs[LIMBS];
  int length = 0;
  exponent += __builtin_ctzl(significand), significand >>= __builtin_ctzl(significand);
  for (; significand; significand /= LIMB_BASE) limbs[length++] = significand % LIMB_BASE;
  for (int left = exponent < 0 ? -exponent : exponent; left;) {
    uint64_t factor = 1, carry = 0;
    for (; left && factor < LIMB_BASE / 5; left--) factor *= exponent < 0 ? 5 : 2;
    for (int i = 0; i < length; i++, carry /= LIMB_BASE) limbs[i] = (carry += limbs[i] * factor) % LIMB_BASE;
    if (carry) limbs[length++] = carry;
  }
  char *first = end;
  for (int i = 0; i < length; i++) first = write_digits(first, limbs[i], 10, i + 1 < length ? LIMB_DIGITS : 0, false);
  return (struct digits){first, end - first, end - first + (exponent < 0 ? exponent : 0)};
}

// Keeps at most `keep` digits, and no trailing zeros. There is room for a digit before the first.
static NOINLINE void round_digits(struct digits *d, long keep) {
  while (d->count && d->first[d->count - 1] == '0') d->count--;
  if (keep >= d->count) return;
  char next = keep < 0 ? '0' : d->first[keep];
  bool up = next > '5' || (next == '5' && (keep + 1 < d->count || (keep && d->first[keep - 1] & 1)));
  for (d->count = keep < 0 ? 0 : keep; d->count && d->first[d->count - 1] == (up ? '9' : '0');) d->count--;
  if (up && d->count) d->first[d->count - 1]++;
  else if (up) *--d->first = '1', d->count = 1, d->point++;
}

// Writes the digits from one position up to another, with zeros wherever there are none.
static NOINLINE void emit_range(struct sink *out, const struct digits *d, long from, long to) {
  emit_zeros(out, (to < 0 ? to : 0) - from);
  if (from < 0) from = 0;
  long stop = to < d->count ? to : d->count;
  if (from < stop) emit(out, d->first + from, stop - from), from = stop;
  emit_zeros(out, to - from);
}

// Writes digits with the point after `point` of them, and then an exponent if there is a letter for one.
static NOINLINE void emit_number(struct sink *out, const struct field *f, const char *prefix, const struct digits *d,
                                 long point, char letter, long exponent) {
  char buffer[8], *end = buffer + sizeof buffer, *tail = end;
  if (letter) {
    tail = write_digits(end, exponent < 0 ? -exponent : exponent, 10, letter == 'e' ? 2 : 1, false);
    *--tail = exponent < 0 ? '-' : '+';
    *--tail = is_upper(f) ? letter - 32 : letter;
  }
  long whole = point < 1 ? 1 : point;
  bool has_point = f->precision || f->flags & ALTERNATE;
  long padding = begin(out, f, prefix, whole + has_point + f->precision + (end - tail));
  emit_range(out, d, point - whole, point);
  emit(out, ".", has_point);
  emit_range(out, d, point, point + f->precision);
  emit(out, tail, end - tail);
  emit_spaces(out, padding);
}

static void emit_decimal(struct sink *out, struct field *f, const char *prefix, uint64_t significand, int exponent) {
  char buffer[LIMBS * LIMB_DIGITS + 1], style = f->verb | 32;
  struct digits d = to_decimal(buffer + sizeof buffer, significand, exponent);
  if (f->precision < 0) f->precision = 6;
  if (style == 'g') {
    long significant = f->precision ?: 1;
    round_digits(&d, significant);
    style = d.point > significant || d.point < -3 ? 'e' : 'f';
    f->precision = (f->flags & ALTERNATE ? significant : d.count) - (style == 'e' ? 1 : d.point);
    if (f->precision < 0) f->precision = 0;
  }
  round_digits(&d, f->precision + (style == 'e' ? 1 : d.point));
  emit_number(out, f, prefix, &d, style == 'e' ? 1 : d.point, style == 'e' ? 'e' : 0, d.point - 1);
}

// The significand has one hex digit before the point, and `places` after it.
static void emit_hex(struct sink *out, struct field *f, const char *prefix, uint64_t significand, int exponent, int places) {
  exponent = significand ? exponent + 4 * places : 0;
  if (f->precision >= 0 && f->precision < places) {
    uint64_t half = 1ul << (4 * (places - f->precision) - 1), rest = significand % (2 * half);
    significand /= 2 * half, places = f->precision;
    significand += rest > half || (rest == half && significand & 1);
    if (significand >> 4 * places == 16) significand /= 16, exponent += 4;
  }
  for (; places && significand % 16 == 0; places--) significand /= 16;
  if (f->precision < 0) f->precision = places;
  char buffer[16];
  struct digits d = {write_digits(buffer + sizeof buffer, significand, 16, places + 1, is_upper(f)), places + 1};
  emit_number(out, f, prefix, &d, 1, 'p', exponent);
}

static NOINLINE void emit_float(struct sink *out, struct field *f, bool is_long, va_list arguments) {
  uint64_t significand;
  int exponent;
  bool negative, is_special, is_nan, is_hex = (f->verb | 32) == 'a';
  if (is_long) {
    union { long double value; struct { uint64_t significand; uint16_t head; }; } x = {va_arg(arguments, long double)};
    int biased = x.head & 0x7fff;
    negative = x.head >> 15, is_special = biased == 0x7fff, is_nan = x.significand << 1;
    significand = x.significand, exponent = (biased ?: 1) - 16383 - 63;
  } else {
    uint64_t bits = BITS_AS(uint64_t, va_arg(arguments, double)), biased = bits >> 52 & 0x7ff;
    negative = bits >> 63, is_special = biased == 0x7ff, is_nan = bits << 12;
    significand = bits << 12 >> 12 | (uint64_t)(biased != 0) << 52, exponent = (biased ?: 1) - 1023 - 52;
  }
  char prefix[4];
  make_prefix(prefix, f, negative, is_hex && !is_special);
  if (is_special) emit_text(out, f, prefix, &"infnanINFNAN"[3 * is_nan + 6 * is_upper(f)], 3);
  else if (is_hex) emit_hex(out, f, prefix, significand, exponent, is_long ? 15 : 13);
  else emit_decimal(out, f, prefix, significand, exponent);
}

// Wide characters are written as the C locale writes them, one byte each.
static void emit_wide(struct sink *out, struct field *f, const int32_t *text) {
  long length = 0;
  while (length != f->precision && text[length]) length++;
  f->flags &= ~ZEROS;
  long padding = begin(out, f, "", length);
  for (long i = 0; i < length; i++) emit(out, (const char *)(text + i), 1);
  emit_spaces(out, padding);
}

static NOINLINE long read_amount(const char **format, va_list arguments) {
  if (**format == '*') return ++*format, va_arg(arguments, int);
  long n = 0;
  while (is_digit(**format)) n = (n * 10 + *(*format)++ - '0') & INT32_MAX;
  return n;
}

static int flag_for(char c) {
  return c == '-' ? LEFT : c == '+' ? PLUS : c == ' ' ? SPACE : c == '#' ? ALTERNATE : c == '0' ? ZEROS : 0;
}

// Converts one argument, whose integer type has `bits` bits, and reports whether the verb is known.
static bool convert(struct sink *out, struct field *f, int bits, bool is_long, va_list arguments) {
  switch (f->verb) {
  case 'd': case 'i': {
    int64_t n = (int64_t)(va_arg(arguments, uint64_t) << (64 - bits)) >> (64 - bits);
    return emit_integer(out, f, n < 0 ? -(uint64_t)n : n, n < 0, 10), true;
  }
  case 'u': case 'o': case 'x': case 'X': case 'b': {
    uint64_t n = va_arg(arguments, uint64_t) << (64 - bits) >> (64 - bits);
    f->flags &= ~(PLUS | SPACE);
    return emit_integer(out, f, n, false, f->verb == 'u' ? 10 : f->verb == 'o' ? 8 : f->verb == 'b' ? 2 : 16), true;
  }
  case 'p': {
    uintptr_t address = va_arg(arguments, uintptr_t);
    f->flags |= ALTERNATE;
    return address ? emit_integer(out, f, address, false, 16) : emit_text(out, f, "", "(nil)", 5), true;
  }
  case 'c':
    return emit_text(out, f, "", &(char){va_arg(arguments, int)}, 1), true;
  case 's': {
    const char *text = va_arg(arguments, const char *);
    if (text && bits == 64) return emit_wide(out, f, (const int32_t *)text), true;
    if (!text) text = (size_t)f->precision < 6 ? "" : "(null)";
    return emit_text(out, f, "", text, strnlen(text, f->precision)), true;
  }
  case 'a': case 'e': case 'f': case 'g': case 'A': case 'E': case 'F': case 'G':
    return emit_float(out, f, is_long, arguments), true;
  case 'n':
    return memcpy(va_arg(arguments, void *), &out->count, bits / 8), true;
  case '%':
    return emit(out, "%", 1), true;
  }
  return false;
}

static NOINLINE int print(struct sink *out, const char *format, va_list arguments) {
  for (;;) {
    const char *start = format;
    while (*format && *format != '%') format++;
    emit(out, start, format - start);
    if (!*format) return out->count > INT32_MAX ? -1 : out->count;
    struct field f = {.precision = -1};
    for (start = format++; flag_for(*format) || *format == '\''; format++) f.flags |= flag_for(*format);
    if ((f.width = read_amount(&format, arguments)) < 0) f.flags |= LEFT, f.width = -f.width;
    if (*format == '.' && (format++, f.precision = read_amount(&format, arguments)) < 0) f.precision = -1;
    int bits = 32;
    bool is_long = false;
    for (; *format == 'h' && bits > 8; format++) bits /= 2;
    for (char c; (c = *format) == 'l' || c == 'L' || c == 'z' || c == 'j' || c == 't' || c == 'q'; format++)
      is_long = c == 'L' || bits == 64, bits = 64;
    if (!(f.verb = *format++)) return -1;
    if (!convert(out, &f, bits, is_long, arguments)) emit(out, start, format - start);
  }
}

int vfprintf(FILE *file, const char *format, va_list arguments) {
  int count = print(&(struct sink){.append = __mlirc_append, .file = file}, format, arguments);
  return __mlirc_settle(file) ?: count;
}

int vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
  struct sink out = {.text = text, .room = size - (size != 0)};
  int count = print(&out, format, arguments);
  if (size) text[out.count < out.room ? out.count : out.room] = 0;
  return count;
}

int vprintf(const char *format, va_list arguments) { return vfprintf(stdout, format, arguments); }
int vsprintf(char *text, const char *format, va_list arguments) { return vsnprintf(text, SIZE_MAX, format, arguments); }

int vdprintf(int descriptor, const char *format, va_list arguments) {
  return vfprintf(&(struct stream){descriptor, UNBUFFERED}, format, arguments);
}

int vasprintf(char **text, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  int length = vsnprintf(NULL, 0, format, again);
  return length >= 0 && (*text = malloc(length + 1ul)) ? vsprintf(*text, format, arguments) : -1;
}

#define FORWARD(function, ...)      \
  va_list arguments;                \
  va_start(arguments, format);      \
  return function(__VA_ARGS__, arguments)
int printf(const char *format, ...) { FORWARD(vfprintf, stdout, format); }
int fprintf(FILE *file, const char *format, ...) { FORWARD(vfprintf, file, format); }
int dprintf(int descriptor, const char *format, ...) { FORWARD(vdprintf, descriptor, format); }
int sprintf(char *text, const char *format, ...) { FORWARD(vsnprintf, text, SIZE_MAX, format); }
int snprintf(char *text, size_t size, const char *format, ...) { FORWARD(vsnprintf, text, size, format); }
int asprintf(char **text, const char *format, ...) { FORWARD(vasprintf, text, format); }
