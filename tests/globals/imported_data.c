// Data that libc defines is read through its symbol.
#include "../test.h"

extern struct file *stdout;
extern char **environ;
extern int opterr;
int fputs(const char *, struct file *);
int *option = &opterr;

int main(void) {
  fputs("to stdout\n", stdout);
  printf("%d %d %d\n", environ != 0, *option, option == &opterr);
}
