# Relocations that llvm-jitlink does not have.
# abs: far=0x7eee00001000
	.globl	target, fields
	.data
target:	.zero	40
	.size	target, 40

# rtdyld-check: *{2}fields = (target - fields - 2)[15:0]
# rtdyld-check: *{4}(fields + 2) = got_addr(rare.o, far) - _GLOBAL_OFFSET_TABLE_ + 4
# rtdyld-check: *{8}(fields + 6) = stub_addr(rare.o, far) - _GLOBAL_OFFSET_TABLE_ - 1
fields:	.reloc	., R_X86_64_PC16, target - 2
	.short	0
	.long	far@GOT + 4
	.quad	far@PLTOFF - 1
	.quad	_GLOBAL_OFFSET_TABLE_ - .
