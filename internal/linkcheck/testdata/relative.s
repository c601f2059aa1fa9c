# Relocations relative to their own place, where the field is and is not the instruction's end.
	.globl	main, load, store, branch, distances, target, before, near
	.text
main:	ret

# jitlink-check: decode_operand(load, 4) = target - next_pc(load) - 12
load:	movq	target - 12(%rip), %rax
	.size	load, . - load

# jitlink-check: decode_operand(store, 3) = target - next_pc(store) + 2
# jitlink-check: decode_operand(store, 5) = 0x1234
store:	movl	$0x1234, target + 2(%rip)
	.size	store, . - store

# jitlink-check: decode_operand(branch, 0) = main - next_pc(branch)
branch:	call	main@PLT
	.size	branch, . - branch

	.data
before:	.zero	16
target:	.quad	0

# jitlink-check: *{8}distances = main - distances - 3
# jitlink-check: *{4}(distances + 8) = (main - (distances + 8) - 5)[31:0]
distances:
	.quad	main - 3 - .
	.long	main - 5 - .

# jitlink-check: *{1}near = (before - near - 1)[7:0]
near:	.reloc	., R_X86_64_PC8, before - 1
	.byte	0
