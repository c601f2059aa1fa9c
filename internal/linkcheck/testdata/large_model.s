# The relocations of the large code model, which count from the global offset table.
# abs: far=0x7eee00001000
	.globl	main, table, near_table, offset, entry, target
	.text
main:	ret

# jitlink-check: *{8}(table + 2) = _GLOBAL_OFFSET_TABLE_ - main
table:	movabsq	$_GLOBAL_OFFSET_TABLE_ - main, %rbx

# jitlink-check: decode_operand(near_table, 4) = _GLOBAL_OFFSET_TABLE_ - next_pc(near_table)
near_table:
	leaq	_GLOBAL_OFFSET_TABLE_(%rip), %rbx
	.size	near_table, . - near_table

# jitlink-check: *{8}(offset + 2) = target - _GLOBAL_OFFSET_TABLE_ - 8
offset:	movabsq	$target@GOTOFF - 8, %rax

# jitlink-check: *{8}(entry + 2) = got_addr(large_model.o, far) - _GLOBAL_OFFSET_TABLE_
entry:	movabsq	$far@GOT, %rax

	.data
target:	.quad	0
