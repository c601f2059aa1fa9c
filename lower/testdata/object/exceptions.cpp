// Chains of handlers, cleanups, filters, and calls with no landing pad between ones that have one.
#include <cstdio>
#include <exception>

struct Noisy { int n; ~Noisy() { std::printf("unwound %d\n", n); } };
struct Base { virtual ~Base() {} };
struct Derived : Base {};

[[gnu::noinline]] void raise(int kind) {
  switch (kind) {
  case 1: throw 1;
  case 2: throw 2.5;
  case 3: throw Derived();
  case 4: throw 'c';
  }
}

[[gnu::noinline]] inline void filtered(int kind) throw(int, Base) {
  Noisy noisy{kind};
  raise(kind);
}

[[gnu::noinline]] void nested(int kind) {
  raise(kind - 4);
  try {
    Noisy noisy{-kind};
    try { filtered(kind); } catch (double) { std::puts("double"); }
  } catch (Base &) { std::puts("base"); }
  raise(kind - 8);
}

int main() {
  std::set_unexpected([] { std::puts("unexpected"); throw 9; });
  for (int kind = 0; kind <= 12; kind++) {
    try { nested(kind); } catch (int n) { std::printf("int %d\n", n); } catch (...) { std::puts("other"); }
  }
}
