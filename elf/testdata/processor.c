// Every x86-64 processor has SSE2.
#include <stdio.h>

int main(void) {
  __builtin_cpu_init();
  puts(__builtin_cpu_supports("sse2") ? "sse2" : "none");
}
