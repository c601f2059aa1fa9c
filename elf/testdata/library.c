// A shared library with each kind of symbol that a program may use or replace.
#include <stdio.h>

int counter = 5;
extern int alias_of_counter __attribute__((weak, alias("counter")));
_Thread_local int shared_slot = 11;
static _Thread_local _Alignas(64) int own_slots[2] = {20, 30};
static _Thread_local int blank;

int from_program(void) __attribute__((weak));
__attribute__((noinline)) int replaceable(void) { return 1; }
static void *choose(void) { return replaceable; }
int indirect(void) __attribute__((ifunc("choose")));

void *address_of_puts(void) { return puts; }

void report(void) {
  blank++, own_slots[blank & 1]++;
  printf("library: %d %d %d %d %d %d %d\n", alias_of_counter++, shared_slot++, own_slots[0] + own_slots[1], blank,
         (int)((long)own_slots % 64), replaceable(), from_program ? from_program() : -1);
}

__attribute__((constructor)) static void loaded(void) { puts("loaded"); }
__attribute__((destructor)) static void unloaded(void) { puts("unloaded"); }
