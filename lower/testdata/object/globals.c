// Every kind of global, and symbols that assembly text shares with the module.
#include <stdio.h>

int tentative[3], initialised[1000] = {1, 2};
const char big_zeros[1 << 20], big[1 << 17] = {[70000] = 7};
const char *const words[] = {"one", "two"};
_Thread_local int slots[2] = {3}, blank;
__attribute__((weak, visibility("hidden"))) int weak = 4;
extern int second __attribute__((alias("initialised")));
__attribute__((section("list"), used)) static const int entry = 5, another = 6;
extern const int __start_list[], __stop_list[];

__attribute__((used)) static int seen_by_assembly = 8;
int from_assembly(void);
__asm__(".text\nfrom_assembly: mov seen_by_assembly(%rip), %eax\nret");

static int from_inline(void) {
  int n;
  __asm__(".pushsection .rodata\n1: .long 9\n.popsection\nmov 1b(%%rip), %0\nadd seen_by_assembly(%%rip), %0" : "=r"(n));
  return n;
}

static int jump(int i) {
  static const int distances[] = {&&zero - &&zero, &&one - &&zero};
  goto *(&&zero + distances[i]);
zero: return 10;
one: return 11;
}

__attribute__((constructor)) static void later(void) { puts("later"); }
__attribute__((constructor(300))) static void sooner(void) { puts("sooner"); }
__attribute__((destructor(300))) static void last(void) { puts("last"); }

int main(int argc, char **argv) {
  printf("%d %d %d %d %s\n", tentative[argc], initialised[argc], big_zeros[argc], big[69999 + argc], words[argc]);
  printf("%d %d %d %d %ld\n", slots[argc - 1], blank, weak, second, __stop_list - __start_list);
  printf("%d %d %d\n", from_assembly(), from_inline(), jump(argc));
}
