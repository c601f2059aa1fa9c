// Destructors run in each frame that an exception leaves.
#include "../test.h"

struct Trace {
  int id;

  ~Trace() { printf("~%d ", id); }
};

static void dive(int n) {
  Trace t{n};
  if (!n) throw n;
  dive(n - 1);
  puts("unreached");
}

int main() {
  try {
    Trace t{9};
    dive(hide(3));
  } catch (int) {
    puts("caught");
  }
}
