# The size of a symbol, and the address of a section.
	.globl	main, target, sizes
	.text
main:	ret

	.data
# jitlink-check: section_addr(sizes.o, .data) = target
target:	.zero	40
	.size	target, 40

# jitlink-check: *{4}sizes = 37
# jitlink-check: *{8}(sizes + 4) = 0xffffffffffffffff
sizes:	.long	target@SIZE - 3
	.quad	target@SIZE - 41
