// Character classes of the C locale, as functions and as the tables that glibc's macros index.
#include "system.h"

#define BETWEEN(low, high) (c >= (low) && c <= (high))
int isupper(int c) { return BETWEEN('A', 'Z'); }
int islower(int c) { return BETWEEN('a', 'z'); }
int isalpha(int c) { return BETWEEN('A', 'Z') || BETWEEN('a', 'z'); }
int isdigit(int c) { return is_digit(c); }
int isxdigit(int c) { return digit_value(c) < 16; }
int isspace(int c) { return is_space(c); }
int isprint(int c) { return BETWEEN(' ', '~'); }
int isgraph(int c) { return BETWEEN('!', '~'); }
int isblank(int c) { return c == ' ' || c == '\t'; }
int iscntrl(int c) { return BETWEEN(0, 31) || c == 127; }
int ispunct(int c) { return BETWEEN('!', '~') && digit_value(c) == 36; }
int isalnum(int c) { return digit_value(c) < 36; }
int tolower(int c) { return to_lower(c); }
int toupper(int c) { return BETWEEN('a', 'z') ? c - 32 : c; }

// glibc gives each class a bit, in this order, of a big-endian word.
static uint16_t classes(int c) {
  static int (*const tests[])(int) = {isupper, islower, isalpha, isdigit, isxdigit, isspace,
                                      isprint, isgraph, isblank, iscntrl, ispunct, isalnum};
  uint16_t bits = 0;
  for (unsigned i = 0; i < sizeof tests / sizeof *tests; i++) bits |= (tests[i](c) != 0) << i;
  return __builtin_bswap16(bits);
}

// A table is indexed from -128 to 255, and filled at its first use.
#define TABLE(name, type, entry)                                              \
  struct { type *zero, entries[384]; } __mlirc_##name;                        \
  type **__##name(void) {                                                     \
    if (!__mlirc_##name.zero) {                                               \
      __mlirc_##name.zero = __mlirc_##name.entries + 128;                     \
      for (int c = -128; c < 256; c++) __mlirc_##name.zero[c] = entry(c < EOF ? c + 256 : c); \
    }                                                                         \
    return &__mlirc_##name.zero;                                              \
  }
TABLE(ctype_b_loc, uint16_t, classes)
TABLE(ctype_tolower_loc, int32_t, tolower)
TABLE(ctype_toupper_loc, int32_t, toupper)
