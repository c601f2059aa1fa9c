# The global offset table and stubs, for symbols that are too far away to be reached without them.
# abs: far_data=0x7eee00001000 far_code=0x7eee00002000
	.globl	main, load, compare, through, branch, offsets
	.text
main:	ret

# jitlink-check: *{8}got_addr(got.o, far_data) = far_data
# jitlink-check: decode_operand(load, 4) = got_addr(got.o, far_data) - next_pc(load)
load:	movq	far_data@GOTPCREL(%rip), %rax
	.size	load, . - load

# jitlink-check: decode_operand(compare, 3) = got_addr(got.o, main) - next_pc(compare)
# jitlink-check: *{8}got_addr(got.o, main) = main
compare:
	cmpq	$0, main@GOTPCREL(%rip)
	.size	compare, . - compare

# jitlink-check: *{2}through = 0x15ff
# jitlink-check: *{8}(next_pc(through) + decode_operand(through, 3)) = far_code
through:
	call	*far_code@GOTPCREL(%rip)
	.size	through, . - through

# jitlink-check: decode_operand(branch, 0) = stub_addr(got.o, far_code) - next_pc(branch)
# jitlink-check: *{2}stub_addr(got.o, far_code) = 0x25ff
branch:	call	far_code
	.size	branch, . - branch

	.data
# jitlink-check: *{4}offsets = (got_addr(got.o, far_data) - offsets - 8)[31:0]
# jitlink-check: *{8}(offsets + 4) = got_addr(got.o, far_data) - (offsets + 4) - 16
offsets:
	.long	far_data@GOTPCREL - 8
	.reloc	., R_X86_64_GOTPCREL64, far_data - 16
	.quad	0
