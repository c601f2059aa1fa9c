// Sorting, searching, reading integers, and random numbers.
#include "system.h"

typedef int comparer(const void *, const void *);
typedef uint32_t chunk __attribute__((aligned(1), may_alias));

static inline void swap(char *a, char *b, size_t size) {
  for (chunk held; size >= 4; size -= 4, a += 4, b += 4) held = *(chunk *)a, *(chunk *)a = *(chunk *)b, *(chunk *)b = held;
  for (char held; size; size--, a++, b++) held = *a, *a = *b, *b = held;
}

static void insertion_sort(char *base, size_t count, size_t size, comparer *compare) {
  for (size_t i = 1; i < count; i++)
    for (char *p = base + i * size; p > base && compare(p - size, p) > 0; p -= size) swap(p - size, p, size);
}

// Spare has room for half of the elements.
static void merge_sort(char *base, size_t count, size_t size, comparer *compare, char *spare) {
  if (count <= 6) return insertion_sort(base, count, size, compare);
  char *right = base + count / 2 * size, *end = base + count * size;
  merge_sort(base, count / 2, size, compare, spare);
  merge_sort(right, count - count / 2, size, compare, spare);
  char *left = memcpy(spare, base, right - base), *left_end = left + (right - base);
  for (; left < left_end; base += size) {
    bool takes_right = right < end && compare(left, right) > 0;
    memcpy(base, takes_right ? right : left, size);
    if (takes_right) right += size;
    else left += size;
  }
}

// Equal elements keep their order, as they do with glibc. The spare room does not come from malloc,
// which the program may have replaced.
void qsort(void *base, size_t count, size_t size, comparer *compare) {
  _Alignas(64) char small[2048];
  size_t room = count / 2 * size;
  char *spare = room <= sizeof small ? small : map_pages(room);
  if (!spare) return insertion_sort(base, count, size, compare);
  merge_sort(base, count, size, compare, spare);
  if (spare != small) system_call(SYS_munmap, (long)spare, room, 0);
}

void *bsearch(const void *key, const void *base, size_t count, size_t size, comparer *compare) {
  for (size_t low = 0, high = count; low < high;) {
    size_t middle = low + (high - low) / 2;
    char *element = (char *)base + middle * size;
    int order = compare(key, element);
    if (!order) return element;
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return NULL;
}

int abs(int n) { return n < 0 ? -n : n; }
long labs(long n) { return n < 0 ? -n : n; }
long llabs(long n) { return n < 0 ? -n : n; }

static NOINLINE uint64_t read_integer(const char *text, char **end, int base, bool is_signed) {
  const char *p = text;
  if (base < 0 || base == 1 || base > 36) return __mlirc_errno = EINVAL, 0;
  while (is_space(*p)) p++;
  bool negative = *p == '-', overflows = false;
  p += negative || *p == '+';
  if ((!base || base == 16) && *p == '0' && to_lower(p[1]) == 'x' && digit_value(p[2]) < 16) p += 2, base = 16;
  if (!base) base = *p == '0' ? 8 : 10;
  const char *first = p;
  uint64_t n = 0, limit = is_signed ? (uint64_t)INT64_MAX + negative : UINT64_MAX;
  for (unsigned digit; (digit = digit_value(*p)) < base; p++)
    overflows |= __builtin_mul_overflow(n, (unsigned)base, &n) || __builtin_add_overflow(n, digit, &n);
  if (end) *end = (char *)(p > first ? p : text);
  if (overflows || n > limit) return __mlirc_errno = ERANGE, limit;
  return negative ? -n : n;
}

// Newer glibc headers ask for the second name.
#define READER(name, is_signed) \
  long name(const char *text, char **end, int base) { return read_integer(text, end, base, is_signed); } \
  long __isoc23_##name(const char *text, char **end, int base) { return name(text, end, base); }
READER(strtol, true)
READER(strtoll, true)
READER(strtoul, false)
READER(strtoull, false)

int atoi(const char *text) { return read_integer(text, NULL, 10, true); }
long atol(const char *text) { return read_integer(text, NULL, 10, true); }
long atoll(const char *text) { return read_integer(text, NULL, 10, true); }

// The sequence is glibc's: each word is the sum of those 3 and 31 before it.
enum { LONG_LAG = 31, SHORT_LAG = 3 };
struct { uint32_t words[LONG_LAG], next; bool is_seeded; } __mlirc_random;

static NOINLINE int next_random(void) {
  uint32_t *words = __mlirc_random.words, i = __mlirc_random.next;
  __mlirc_random.next = (i + 1) % LONG_LAG;
  return (words[(i + SHORT_LAG) % LONG_LAG] += words[i]) >> 1;
}

void srand(unsigned seed) {
  int64_t word = (int32_t)(seed ?: 1);
  for (int i = 0; i < LONG_LAG; i++, word = (word * 16807 % INT32_MAX + INT32_MAX) % INT32_MAX) __mlirc_random.words[i] = word;
  __mlirc_random.next = 0, __mlirc_random.is_seeded = true;
  for (int i = 0; i < 10 * LONG_LAG; i++) next_random();
}

int rand(void) {
  if (!__mlirc_random.is_seeded) srand(1);
  return next_random();
}
