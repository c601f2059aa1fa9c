# Symbols of glibc, an indirect function, and a weak symbol that nothing defines.
	.weak	absent
	.type	chosen, @gnu_indirect_function
	.text
resolver:
chosen:	ret

# rtdyld-check: decode_operand(branch, 0) = stub_addr(imported.o, puts) - next_pc(branch)
# rtdyld-check: *{8}got_addr(imported.o, puts) = puts
# rtdyld-check: puts[63:40] = 0x7f
branch:	call	puts

# A variable that code reaches directly is copied into the program.
# rtdyld-check: decode_operand(copied, 4) = stdout - next_pc(copied)
# rtdyld-check: *{8}stdout = 0
copied:	movq	stdout(%rip), %rax

# A function whose address is taken directly is known everywhere by its stub.
# rtdyld-check: decode_operand(taken, 4) + next_pc(taken) = stub_addr(imported.o, exit)
# rtdyld-check: *{8}pointers = stub_addr(imported.o, exit)
taken:	leaq	exit(%rip), %rax

# rtdyld-check: decode_operand(indirect, 0) = stub_addr(imported.o, chosen) - next_pc(indirect)
# rtdyld-check: *{8}got_addr(imported.o, chosen) = resolver
indirect:
	call	chosen

# rtdyld-check: *{1}(optional + 1) = 0x8b
# rtdyld-check: *{8}got_addr(imported.o, absent) = 0
optional:
	movq	absent@GOTPCREL(%rip), %rax

	.data
# rtdyld-check: *{8}(pointers + 8) = puts - 1
pointers:
	.quad	exit, puts - 1
