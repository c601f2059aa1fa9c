# Branches grow only when they must, and references become the right relocations.
	.p2align 4
	.globl entry, "odd name"
	.type entry, @function
entry:
1:	dec %ecx
	jnz 1b
	jmp 1f
	.fill 127, 1, 0x90
1:	jz 2f
	jmp 3f          /* grows, and so pushes the branch before it out of reach */
	.fill 123, 1, 0x90
2:	.skip 10, 0x90
3:	loop 3b
	jrcxz 4f
4:	call helper
	call outside
	call outside@PLT
	jmp outside
	jne weak_one
	lea table+8(%rip), %rax
	lea helper(%rip), %rax
	cmpl $7, table(%rip)
	mov outside@GOTPCREL(%rip), %rax
	mov counter@GOTTPOFF(%rip), %rax
	mov %fs:counter@TPOFF, %eax
	mov table(,%rax,8), %rax
	mov $table, %eax
	movq $table, %rax
	movabs $table, %rax
	add $(4b - 1b), %ecx
	mov $later, %ecx
	.size entry, . - entry
helper:	ret
	.weak weak_one
	.hidden weak_one
weak_one:
"odd name":
	ret
	later = 1000

	.pushsection .data.rel.ro, "aw", @progbits
	.p2align 3
table:	.quad helper, outside + 4
	.long helper - ., 2b - table, 3b - 2b
	.popsection
	nop
