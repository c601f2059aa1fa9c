# Data, expressions, sections and symbols.
	.section .rodata
	.byte 1, -1, 255, 'a', ';', 0x10, 010, 0b11
	.short 1 + 2 * 3, (1 + 2) * 3, 1 << 4 | 1, 7 & ~2, 1 + 2 & 2, 9 % 4, -9 / 2, 5 ^ 1
	.long 1 < 2, 2 <= 1, 1 == 1, 1 != 1, !0, 1 && 2, 0 || 0, (end - start) / 2
	.balign 16, 0xee
start:	.ascii "a;b#c\n\t\"\\\101\x42"
	.asciz "one", "two"
end:	.float 1.5, -2e10
	.double 0.1
	.uleb128 300
	.sleb128 -300, 64
	.fill 3, 2, 0x1234
	.set i, 0
	.rept 3
	.rept 2
	.byte i
	.endr
	.set i, i + 1
	.endr
	.rept 0
	.byte 99
	.endr
	.if i == 3
	.byte 1
	.else
	.if 1
	.byte 2
	.else
	.byte 3
	.endif
	.endif
	.ifndef missing
	.byte 4
	.endif

	.section .rodata.str1.1, "aMS", @progbits, 1
	.string "merged"
	.section .tdata, "awT", @progbits
local_thread: .long 5
	.previous
	.string "again"
	.section .text.once, "axG", @progbits, once, comdat
	.weak once
	.p2align 2
once:	ret
	.section .init_array, "aw"
	.quad once
	.bss
	.globl big
	.type big, @object
	.protected big
big:	.zero 1 << 20
	.size big, 1 << 20
	.comm shared, 24, 8
	.globl second_name
	.set second_name, end + 2
