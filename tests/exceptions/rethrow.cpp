// A handler rethrows, and another throws something new.
#include "../test.h"

static void inner() {
  try {
    throw 1;
  } catch (int &n) {
    n += 10;
    throw;
  }
}

static void middle() {
  try {
    inner();
  } catch (int n) {
    throw n * 2L;
  }
}

int main() {
  try {
    middle();
  } catch (int) {
    puts("wrong");
  } catch (long n) {
    printf("%ld\n", n);
  }
}
