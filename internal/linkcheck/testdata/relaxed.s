# Reading a near symbol's address from the table becomes computing it, unless the addend is unusual.
	.globl	main, wide, narrow, calls, jumps, second_half, target
	.text
main:	ret

# jitlink-check: *{1}(wide + 1) = 0x8d
# jitlink-check: decode_operand(wide, 4) = target - next_pc(wide)
wide:	movq	target@GOTPCREL(%rip), %r9
	.size	wide, . - wide

# jitlink-check: *{1}narrow = 0x8d
# jitlink-check: decode_operand(narrow, 4) = target - next_pc(narrow)
narrow:	movl	target@GOTPCREL(%rip), %eax
	.size	narrow, . - narrow

# rtdyld-check: *{2}calls = 0xe867
# rtdyld-check: *{4}(calls + 2) = (main - calls - 6)[31:0]
calls:	call	*main@GOTPCREL(%rip)

# rtdyld-check: *{1}jumps = 0xe9
# rtdyld-check: *{4}(jumps + 1) = (main - jumps - 5)[31:0]
# rtdyld-check: *{1}(jumps + 5) = 0x90
jumps:	jmp	*main@GOTPCREL(%rip)

# rtdyld-check: *{1}second_half = 0x8b
# rtdyld-check: decode_operand(second_half, 4) = got_addr(relaxed.o, target) + 4 - next_pc(second_half)
second_half:
	.reloc	. + 2, R_X86_64_GOTPCRELX, target
	movl	0(%rip), %eax

	.data
target:	.quad	0
