// The first handler whose type matches is chosen.
#include "../test.h"

struct Base {
  int code;
};

struct Derived : Base {};

NOINLINE void fail(int kind) {
  if (kind == 0) throw 7;
  if (kind == 1) throw Derived{{8}};
  if (kind == 2) throw 2.5;
}

int main() {
  for (int kind = 0; kind < 4; kind++) try {
      fail(kind);
      puts("none");
    } catch (int n) {
      printf("int %d\n", n);
    } catch (Base &b) {
      printf("base %d\n", b.code);
    } catch (...) {
      puts("other");
    }
}
