// Symbols that the linker defines or treats specially, and libc's versioned ones.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int tentative[100];
extern int absent(void) __attribute__((weak));
static int three(void) { return 3; }
static void *choose(void) { return three; }
int indirect(void) __attribute__((ifunc("choose")));
int (*stored)(void) = indirect;
__attribute__((section("registry"), used)) static int first_entry = 4, second_entry = 5;
extern int __start_registry[], __stop_registry[];
extern char __ehdr_start[], etext[], end[];
_Thread_local char tag = 7;
_Thread_local _Alignas(256) long blank[3];
_Alignas(1 << 16) char aligned[3] = "ab";

__attribute__((constructor)) static void third(void) { puts("third"); }
__attribute__((constructor(200))) static void second(void) { puts("second"); }
__attribute__((constructor(101))) static void first(void) { puts("first"); }
__attribute__((destructor(101))) static void last(void) { puts("last"); }
__attribute__((destructor)) static void leaving(void) { puts("leaving"); }

static long distance(void *volatile p, long align) { return (long)p % align; }

int main(int argc, char **argv) {
  printf("%d %d %d %ld\n", absent != 0, indirect() + stored(), tentative[argc], __stop_registry - __start_registry);
  printf("%.3s %d %d\n", __ehdr_start + 1, (char *)main < etext, (char *)tentative < end);
  printf("%d %ld %ld %ld\n", ++tag, blank[argc], distance(blank, 256), distance(aligned, 1 << 16));
  printf("%s %g %d\n", realpath("/", NULL), cos(argc), (int)(((__int128)argc << 100) / (argc + 6)));
}
