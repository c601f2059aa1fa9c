// Requests that overflow or cannot be met give null.
#include "../test.h"

int main(void) {
  printf("%d %d\n", !hide(calloc(hide(1ul << 40), 1ul << 40)), !hide(malloc(hide(-64ul))));
  free(hide((void *)0));
}
