// Virtual calls adjust the object pointer, and a failed cast throws.
#include "../test.h"

struct A {
  virtual int id() { return 1; }

  int a = 10;
};

struct B {
  virtual int size() { return 2; }

  int b = 20;
};

struct C : A, B {
  int size() override { return a + b; }
};

int main() {
  C c;
  B plain, *b = hide(static_cast<B *>(&c));
  printf("%d %d\n", b->size(), dynamic_cast<A *>(b)->id());
  try {
    (void)dynamic_cast<C &>(*hide(&plain));
  } catch (...) {
    puts("bad cast");
  }
}
