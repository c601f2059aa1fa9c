// Copies, interposition, function identity and thread-local variables across a library's edge.
#include <stdio.h>

extern int counter;
extern _Thread_local int shared_slot;
extern char **environ;
void report(void), *address_of_puts(void);
int indirect(void);

int replaceable(void) { return 2; }
int from_program(void) { return 3; }

int main(int argc, char **argv, char **envp) {
  counter += 10, shared_slot += 100;
  report();
  fprintf(stdout, "program: %d %d %d %d %d\n", counter, shared_slot, indirect(), address_of_puts() == puts, environ == envp);
}
