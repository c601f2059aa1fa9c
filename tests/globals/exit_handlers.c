// Exit handlers run in reverse, and output is flushed after them.
#include "../test.h"

int atexit(void (*)(void));

static void one(void) { printf("one, no newline"); }

static void two(void) { puts("two"); }

int main(void) {
  atexit(one);
  atexit(two);
  exit(3);
}
