# Absolute relocations of every width, at the ends of their ranges.
# needs low addresses
# abs: byte=0xff half=0xffff word=0xffffffff far=0x123456789abc
	.globl	main, pointers, narrow, target, extended
	.text
main:	ret

	.data
	.zero	24
target:	.quad	0

# jitlink-check: *{8}pointers = target
# jitlink-check: *{8}(pointers + 8) = target - 24
# jitlink-check: *{8}(pointers + 16) = far + 0x100000000
# jitlink-check: *{4}(pointers + 24) = target - 8
# jitlink-check: *{4}(pointers + 28) = 0xffffffff
pointers:
	.quad	target, target - 24, far + 0x100000000
	.long	target - 8, word

# jitlink-check: *{2}narrow = 0xffff
# jitlink-check: *{2}(narrow + 2) = 0xfffd
# jitlink-check: *{1}(narrow + 4) = 0xff
# jitlink-check: *{1}(narrow + 5) = 0xfe
narrow:	.short	half, half - 2
	.byte	byte, byte - 1
	.reloc	., R_X86_64_NONE, target

	.text
# jitlink-check: decode_operand(extended, 4) = target - 16
extended:
	movl	target - 16(, %rax, 4), %eax	# R_X86_64_32S
	.size	extended, . - extended
