// libatomic's entry points, for the sizes that have no plain instruction. Aligned 16-byte values use
// cmpxchg16b, as inline code does; all others share one lock. Every order is the strongest.
#include "runtime.h"

// The compiler reserves these names for its built-ins, so they are given as assembler names.
#define NAMED(type, name, parameters) \
  type atomic_##name parameters __asm__("__atomic_" #name); \
  type atomic_##name parameters

static NOINLINE bool compare_exchange(u128 *place, u128 *expected, u128 desired) {
  uint64_t low = *expected, high = *expected >> 64;
  u128 before = *expected;
  __asm__ volatile("lock cmpxchg16b (%2)"
                   : "+a"(low), "+d"(high)
                   : "r"(place), "b"((uint64_t)desired), "c"((uint64_t)(desired >> 64))
                   : "memory", "cc");
  *expected = (u128)high << 64 | low;
  return *expected == before;
}

#define UPDATE(name, result)                                 \
  NAMED(u128, name, (u128 *place, u128 value, int order)) {  \
    u128 old = 0;                                            \
    while (!compare_exchange(place, &old, result)) continue; \
    return old;                                              \
  }
UPDATE(exchange_16, value)
UPDATE(fetch_add_16, old + value)
UPDATE(fetch_sub_16, old - value)
UPDATE(fetch_and_16, old & value)
UPDATE(fetch_or_16, old | value)
UPDATE(fetch_xor_16, old ^ value)
UPDATE(fetch_nand_16, ~(old & value))

NAMED(u128, load_16, (u128 *place, int order)) { return atomic_fetch_or_16(place, 0, order); }
NAMED(void, store_16, (u128 *place, u128 value, int order)) { atomic_exchange_16(place, value, order); }

NAMED(bool, compare_exchange_16, (u128 *place, u128 *expected, u128 desired, int success, int failure)) {
  return compare_exchange(place, expected, desired);
}

NAMED(bool, is_lock_free, (size_t size, void *place)) {
  return size <= 16 && !(size & (size - 1)) && !((uintptr_t)place & (size - 1));
}

int __mlirc_atomic_lock;

// Stores desired if there is one and the place holds expected, or nothing is expected. Copies what the
// place held to old, if there is one. The three may be the same.
static NOINLINE bool access(size_t size, char *place, const void *expected, const char *desired, char *old) {
  if (size == 16 && (uintptr_t)place % 16 == 0) {
    u128 held = 0, next = 0;
    bool matches;
    if (desired) __builtin_memcpy(&next, desired, 16);
    do matches = !expected || !memcmp(&held, expected, 16);
    while (!compare_exchange((u128 *)place, &held, matches && desired ? next : held));
    if (old) __builtin_memcpy(old, &held, 16);
    return matches;
  }
  while (__atomic_exchange_n(&__mlirc_atomic_lock, 1, __ATOMIC_SEQ_CST)) continue;
  bool matches = !expected || !memcmp(place, expected, size);
  for (size_t i = 0; i < size; i++) {
    char held = place[i];
    if (matches && desired) place[i] = desired[i];
    if (old) old[i] = held;
  }
  __atomic_store_n(&__mlirc_atomic_lock, 0, __ATOMIC_SEQ_CST);
  return matches;
}

NAMED(void, load, (size_t size, void *place, void *old, int order)) { access(size, place, NULL, NULL, old); }
NAMED(void, store, (size_t size, void *place, void *value, int order)) { access(size, place, NULL, value, NULL); }
NAMED(void, exchange, (size_t size, void *place, void *value, void *old, int order)) { access(size, place, NULL, value, old); }

NAMED(bool, compare_exchange, (size_t size, void *place, void *expected, void *desired, int success, int failure)) {
  return access(size, place, expected, desired, expected);
}
