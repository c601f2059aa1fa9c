// Two pointers walk towards each other.
#include "../test.h"

NOINLINE void reverse(char *low, char *high) {
  while (low < high) {
    char t = *low;
    *low++ = *high;
    *high-- = t;
  }
}

int main(void) {
  char text[] = "stressed";
  reverse(text, text + hide(7));
  puts(text);
  reverse(text, text + hide(4));
  puts(text);
}
