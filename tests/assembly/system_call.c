// A system call is made with fixed registers.
#include "../test.h"

int main(void) {
  long written;
  __asm__ volatile("syscall"
                   : "=a"(written)
                   : "0"(1l), "D"(1l), "S"("direct\n"), "d"(7l)
                   : "rcx", "r11", "memory");
  return written;
}
