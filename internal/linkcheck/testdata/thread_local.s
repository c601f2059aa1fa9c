# Thread-local accesses in an executable, relaxed as far as the variable's home allows. The block has
# 24 bytes and is aligned to 16, so it starts 32 bytes below the thread pointer. errno is glibc's.
	.section .tdata, "awT"
	.p2align 4
first:	.quad	1, 2
	.section .tbss, "awT", @nobits
second:	.quad	0

	.text
# rtdyld-check: decode_operand(direct, 4) = 0 - 32 - 4
direct:	movl	%fs:first@tpoff - 4, %eax

# rtdyld-check: *{3}initial = 0xc4c749
# rtdyld-check: decode_operand(initial, 1) = 0 - 16
initial:
	movq	second@gottpoff(%rip), %r12

# rtdyld-check: *{3}added = 0xc18148
# rtdyld-check: decode_operand(added, 2) = 0 - 16
added:	addq	second@gottpoff(%rip), %rcx

# rtdyld-check: *{8}got_addr(thread_local.o, first) = 0 - 32
# rtdyld-check: decode_operand(unrelaxed, 4) = got_addr(thread_local.o, first) - next_pc(unrelaxed)
unrelaxed:
	cmpq	first@gottpoff(%rip), %rcx

# rtdyld-check: *{5}general = 0x25048b4864
# rtdyld-check: decode_operand(next_pc(general), 4) = 0 - 16
general:
	data16 leaq second@tlsgd(%rip), %rdi
	.byte	0x66, 0x66, 0x48
	call	__tls_get_addr@PLT

# rtdyld-check: *{3}next_pc(imported) = 0x050348
# rtdyld-check: decode_operand(next_pc(imported), 5) = got_addr(thread_local.o, errno) - imported - 16
imported:
	data16 leaq errno@tlsgd(%rip), %rdi
	.byte	0x66, 0x48
	call	*__tls_get_addr@GOTPCREL(%rip)

# rtdyld-check: *{8}local = 0x25048b4864666666
# rtdyld-check: next_pc(local) = member
# rtdyld-check: decode_operand(member, 4) = 0 - 16 - 2
local:	leaq	first@tlsld(%rip), %rdi
	call	__tls_get_addr@PLT
member:	leaq	second@dtpoff - 2(%rax), %rax

# rtdyld-check: next_pc(without_stub) = without_stub + 13
without_stub:
	leaq	first@tlsld(%rip), %rdi
	call	*__tls_get_addr@GOTPCREL(%rip)

	.data
# rtdyld-check: *{8}offsets = 0 - 32 + 8
# rtdyld-check: *{8}(offsets + 8) = 0 - 16 - 1
offsets:
	.quad	first@tpoff + 8, second@dtpoff - 1
