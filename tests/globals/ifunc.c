// A resolver picks a function's body at load time.
#include "../test.h"

static int chosen(int x) { return x + 1; }

static void *resolve(void) { return chosen; }

int next(int) __attribute__((ifunc("resolve")));

int main(void) { printf("%d %d\n", next(1), hide(&next)(5)); }
