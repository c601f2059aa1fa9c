# Mnemonics without suffixes, aliases, and operands that may be left out.
	.p2align 4
	mov %ecx, %eax; mov $1, %rax; mov $-1, %eax; mov $0xffffffff, %rax; movabs $1, %r9
	movq $0x123456789, %rdx; movb $255, (%rax); addl $0xffffffff, %ecx; ADD %AL, %AH
	lock; incl (%rdi)
	lock cmpxchg %rsi, 8(%rdi,%rcx,4)
	rep; nop
	rep stosb
	repe movsb (%rsi), (%rdi)
	rep stosq %rax, %es:(%rdi)
	repne scasb
	rep; bsf %edi, %eax
	sal %eax; sarq %cl, %rdx; shld %rax, %rbx; rol $8, %ax
	movzx %al, %ecx; movsx %ax, %rcx; movsbl (%rax), %ecx; movzwq %ax, %rcx
	cdq; cqo; cdqe; cltq
	imul $10, %eax; imul %ecx; imul %ecx, %eax; imul $1000, (%rax), %rcx
	xchg %ecx, (%rdi); xchg (%rdi), %ecx; test (%rdi), %ecx
	setz %al; setnae (%rax); cmovnc %ecx, %edx; cmovpoq (%rax), %rdx; cmovl %ax, %bx
	push %rbx; pushq $1000; push $1; pop %r12; pushq 8(%rax); pushf; popf
	lea (%eax,%ebx,2), %ecx; lea 0x576aa478(%rax,%rbx), %ecx; lea (,%rax,8), %rcx; lea (2+3)*4(%rax), %rcx
	mov %fs:0x28, %rax; mov %gs:(%rax), %ecx; mov 16(%rip), %eax
	bt $3, (%rax); bts %rcx, (%rax); bt %ecx, %eax
	crc32 %al, %ecx; crc32q (%rax), %rcx; crc32w %ax, %ecx
	cpuid; rdtsc; xgetbv; syscall; pause; mfence; lfence; sfence; int $0x80; int3; ud2
	call *%rax; jmp *8(%rax); callq *(%rax); retq; ret $8; leaveq
	nopl 0(%rax); nopw (%rax,%rax,1)
	movd %eax, %xmm0; movd %xmm0, %rax; movq %rax, %xmm9; movq (%rax), %xmm1; movd (%rax), %xmm1
	cvtsi2sd %rax, %xmm0; cvtsi2sdl (%rax), %xmm0; cvttsd2siq %xmm0, %rax; pmovmskb %xmm0, %rax
	cmpltps %xmm1, %xmm0; cmpunordsd (%rax), %xmm0; pclmulhqlqdq %xmm1, %xmm0; blendvps %xmm1, %xmm2
	psrlq $3, %xmm9; movsd %xmm1, %xmm0; sqrtsd %xmm1, %xmm0
	faddp; fsubp; fsubrp %st, %st(2); fdiv %st(2); fmul %st, %st(3); fxch; fucomip %st(1), %st
	fldt (%rax); fildq (%rax); fnstsw; fstcw (%rax); fstp %st(0); fld %st
	vcmpgt_oqps %ymm1, %ymm2, %ymm3
