// Inline and module assembly: each kind of constraint, modifier and directive.
#include <stdint.h>
#include <stdio.h>
#include <string.h>

__asm__(".text\n"
        ".globl triple\n"
        ".type triple, @function\n"
        "triple: .cfi_startproc\n"
        "  push %rbx\n  .cfi_adjust_cfa_offset 8\n  .cfi_offset %rbx, -16\n"
        "  lea (%rdi,%rdi,2), %rax\n"
        "  pop %rbx\n  .cfi_def_cfa_offset 8\n"
        "  ret\n"
        "  .cfi_endproc\n"
        ".section .rodata\n"
        ".globl greeting\n"
        "greeting: .asciz \"from module assembly\"\n"
        ".text");
long triple(long);
extern const char greeting[];

typedef int ints __attribute__((vector_size(16)));
static int counter = 5, table[4] = {10, 20, 30, 40};
int exported = 7;
static __attribute__((used)) int twice(int x) { return 2 * x; }

static void registers(int one) {
  unsigned a = 0x11223344 * one, b = 7, low, high;
  __asm__("bswap %0" : "+r"(a));
  __asm__("xchg %h0, %b0" : "+Q"(a));
  __asm__("rolw $8, %w0; addq %q1, %q1" : "+r"(a), "+r"(b) : : "cc");
  __asm__("mull %3" : "=a"(low), "=d"(high) : "0"(a), "rm"(b));
  printf("%x %x %x %x\n", a, b, low, high);
  __asm__("movl %1, %0\n\taddl %2, %0" : "=&r"(low) : "r"(a), "r"(b));
  __asm__("shll %b1, %0" : "+r"(low) : "c"(one + 2));
  __asm__("roll %b1, %0; rorl %b2, %0" : "+r"(low) : "Ic"(5), "cI"(one));
  __asm__("movl %1, %0" : "=rm"(high) : "r"(low));
  __asm__("addl %1, %0" : "+rm"(high) : "ri"(1000));
  printf("%x %x\n", low, high);
  register long r10 __asm__("r10") = 40 + one, r12 __asm__("r12");
  __asm__("lea 1(%%r10), %%r12" : "=r"(r12) : "r"(r10));
  char small = one;
  __asm__("neg %0" : "+q"(small));
  __asm__("" : "+r"(a));
  __asm__ volatile("" : : "r,m"(b) : "memory");
  printf("%ld %d %x\n", r12, small, a);
}

static long pressure(long a) {
  long b = a + 1, c = a + 2, d = a + 3, e = a + 4, f = a + 5, g = a + 6, kept = a * 100, sum;
  __asm__("mov %1, %0; add %2, %0; add %3, %0; add %4, %0; add %5, %0; add %6, %0; add %7, %0\n"
          "xor %%ebx, %%ebx; xor %%r12d, %%r12d; xor %%eax, %%eax; xorps %%xmm0, %%xmm0"
          : "=&r"(sum)
          : "r"(a), "r"(b), "r"(c), "r"(d), "r"(e), "r"(f), "r"(g)
          : "rbx", "r12", "rax", "xmm0");
  return sum + kept + g;
}

static void memory(int one) {
  long pair[2] = {one, 99}, second, old = 5;
  char carry, copy[8] = "";
  int equal;
  __asm__ volatile("lock; incl %0" : "+m"(counter));
  __asm__ volatile("lock xaddq %0, %1" : "+r"(old), "+m"(pair[0]));
  __asm__("movq 8+%1, %0" : "=r"(second) : "m"(pair));
  __asm__("addq %H1, %0" : "+r"(second) : "o"(pair));
  __asm__("btsl %2, %0" : "+m"(table[1]), "=@ccc"(carry) : "Ir"(2));
  __asm__("cmpl %1, %2" : "=@ccz"(equal) : "r"(one), "m"(exported));
  printf("%d %ld %ld %ld %d %d %d\n", counter, old, pair[0], second, table[1], carry, equal);
  const char *from = "strings";
  char *to = copy;
  size_t n = 7;
  __asm__ volatile("cld; rep movsb" : "+D"(to), "+S"(from), "+c"(n) : : "memory");
  __asm__ volatile("prefetcht0 %a0; mfence; pause" : : "r"(copy));
  printf("%s %zu\n", copy, n);
}

static void constants(void) {
  long x, *address;
  int y;
  __asm__("movq %1, %0; addq $%c2, %0; addq $%n2, %0; shlq %3, %0" : "=r"(x) : "e"(-3), "i"(100), "J"(33));
  __asm__("leaq %c1(%%rip), %0" : "=r"(address) : "i"(&table[2]));
  __asm__("movl exported(%%rip), %0; {addl $1, %0|add %0, 1}" : "=r"(y));
  printf("%ld %d %d\n", x, *(int *)address, y);
  __asm__ volatile("call %P1" : "=a"(y) : "i"(twice), "D"(21) : "rcx", "rdx", "rsi", "r8", "r9", "r10", "r11", "memory");
  printf("%d\n", y);
}

static inline __attribute__((always_inline)) int sum_to(int n) {
  int sum;
  __asm__("xorl %0, %0\n"
          "1: addl %1, %0\n decl %1\n jnz 1b\n jmp done%=\n ud2\n"
          "done%=: addl 2f(%%rip), %0\n"
          ".pushsection .rodata\n.p2align 2\n2: .long 1000\n.popsection\n"
          ".byte 0x90"
          : "=&r"(sum), "+r"(n));
  return sum;
}

static void floats(int one) {
  ints v = {one, 2, 3, 4};
  double d = 16 * one, sine, cosine;
  long double x = 2 * one, scaled;
  uint32_t bits;
  int rounded;
  __asm__("paddd %1, %0; pshufd $0x1b, %0, %0" : "+x"(v) : "xm"(v));
  __asm__("sqrtsd %1, %0" : "=x"(d) : "x"(d));
  __asm__("movl %1, %0" : "=r"(bits) : "r"(1.5f * one));
  __asm__("fsqrt" : "+t"(x));
  __asm__("fscale" : "=t"(scaled) : "0"(x), "u"(3.0L));
  __asm__("fsincos" : "=t"(cosine), "=u"(sine) : "0"(d));
  __asm__("fistpl %0" : "=m"(rounded) : "t"(scaled) : "st");
  __asm__("fadd %2, %0" : "=&t"(x) : "0"(x), "f"(scaled));
  printf("%d %d %g %x %.6Lf %.6Lf %.6f %.6f %d\n", v[0], v[3], d, bits, x, scaled, sine, cosine, rounded);
}

int main(int argc, char **argv) {
  registers(argc);
  memory(argc);
  constants();
  floats(argc);
  printf("%ld %d %d %ld %s\n", pressure(argc), sum_to(argc + 3), sum_to(10), triple(14), greeting);
  fflush(stdout);
  long written;
  __asm__ volatile("syscall" : "=a"(written) : "0"(1L), "D"(1L), "S"("by syscall\n"), "d"(11L) : "rcx", "r11", "memory");
  return written != 11;
}
