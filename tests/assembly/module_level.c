// Module assembly defines a function and its data.
#include "../test.h"

__asm__(".text\n.globl add_bias\nadd_bias: movl bias(%rip), %eax\naddl %edi, %eax\nret\n.data\nbias: .long "
        "1000\n.text");
int add_bias(int);

int main(void) { printf("%d\n", add_bias(23)); }
