// A constant table holds the addresses of strings.
#include "../test.h"

static const char *const names[] = {"zero", "", "two\0hidden", "thr\"ee\\", &"not four"[4]};

int main(void) {
  for (int i = 0; i < hide(5); i++) printf("<%s>", names[i]);
  puts(names[hide(2)] + 4);
}
