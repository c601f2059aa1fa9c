package runtime

// The few routines that C cannot express, or that every program needs, are kept as machine code, so
// that they cost no compilation. A test checks each line against an assembler.

import (
	"debug/elf"

	"mlirc/internal/obj"
)

// An instruction that names a symbol ends in four more bytes, which a relocation fills.
type instruction struct {
	text, bytes string
	reloc       elf.R_X86_64
	symbol      string
}

func loadAddress(register, modRM, symbol string) instruction {
	return instruction{"mov " + symbol + "@GOTPCREL(%rip), " + register, "\x48\x8b" + modRM, elf.R_X86_64_REX_GOTPCRELX, symbol}
}

func call(symbol string) instruction {
	return instruction{"call " + symbol, "\xe8", elf.R_X86_64_PLT32, symbol}
}

// hostedStart passes glibc main, argc, argv, no initialiser or finaliser of the old kind, the loader's
// finaliser, and the end of the stack.
func hostedStart(main string) []instruction {
	return []instruction{
		{text: "xor %ebp, %ebp", bytes: "\x31\xed"},
		{text: "mov %rdx, %r9", bytes: "\x49\x89\xd1"},
		{text: "pop %rsi", bytes: "\x5e"},
		{text: "mov %rsp, %rdx", bytes: "\x48\x89\xe2"},
		{text: "and $-16, %rsp", bytes: "\x48\x83\xe4\xf0"},
		{text: "push %rax", bytes: "\x50"},
		{text: "push %rsp", bytes: "\x54"},
		{text: "xor %r8d, %r8d", bytes: "\x45\x31\xc0"},
		{text: "xor %ecx, %ecx", bytes: "\x31\xc9"},
		loadAddress("%rdi", "\x3d", main),
		call("__libc_start_main"),
		{text: "hlt", bytes: "\xf4"},
	}
}

func freestandingStart(main string) []instruction {
	return []instruction{
		{text: "xor %ebp, %ebp", bytes: "\x31\xed"},
		{text: "mov %rsp, %rdi", bytes: "\x48\x89\xe7"},
		{text: "and $-16, %rsp", bytes: "\x48\x83\xe4\xf0"},
		{"lea " + main + "(%rip), %rsi", "\x48\x8d\x35", elf.R_X86_64_PC32, main},
		call("__mlirc_start"),
		{text: "hlt", bytes: "\xf4"},
	}
}

func systemCall() []instruction {
	return []instruction{
		{text: "mov %rdi, %rax", bytes: "\x48\x89\xf8"},
		{text: "mov %rsi, %rdi", bytes: "\x48\x89\xf7"},
		{text: "mov %rdx, %rsi", bytes: "\x48\x89\xd6"},
		{text: "mov %rcx, %rdx", bytes: "\x48\x89\xca"},
		{text: "mov %r8, %r10", bytes: "\x4d\x89\xc2"},
		{text: "mov %r9, %r8", bytes: "\x4d\x89\xc8"},
		{text: "mov 8(%rsp), %r9", bytes: "\x4c\x8b\x4c\x24\x08"},
		{text: "syscall", bytes: "\x0f\x05"},
		{text: "ret", bytes: "\xc3"},
	}
}

func setJump() []instruction {
	return []instruction{
		{text: "mov %rbx, (%rdi)", bytes: "\x48\x89\x1f"},
		{text: "mov %rbp, 8(%rdi)", bytes: "\x48\x89\x6f\x08"},
		{text: "mov %r12, 16(%rdi)", bytes: "\x4c\x89\x67\x10"},
		{text: "mov %r13, 24(%rdi)", bytes: "\x4c\x89\x6f\x18"},
		{text: "mov %r14, 32(%rdi)", bytes: "\x4c\x89\x77\x20"},
		{text: "mov %r15, 40(%rdi)", bytes: "\x4c\x89\x7f\x28"},
		{text: "lea 8(%rsp), %rax", bytes: "\x48\x8d\x44\x24\x08"},
		{text: "mov %rax, 48(%rdi)", bytes: "\x48\x89\x47\x30"},
		{text: "mov (%rsp), %rax", bytes: "\x48\x8b\x04\x24"},
		{text: "mov %rax, 56(%rdi)", bytes: "\x48\x89\x47\x38"},
		{text: "xor %eax, %eax", bytes: "\x31\xc0"},
		{text: "ret", bytes: "\xc3"},
	}
}

func longJump() []instruction {
	return []instruction{
		{text: "mov %esi, %eax", bytes: "\x89\xf0"},
		{text: "cmp $1, %eax", bytes: "\x83\xf8\x01"},
		{text: "adc $0, %eax", bytes: "\x83\xd0\x00"}, // zero becomes one
		{text: "mov (%rdi), %rbx", bytes: "\x48\x8b\x1f"},
		{text: "mov 8(%rdi), %rbp", bytes: "\x48\x8b\x6f\x08"},
		{text: "mov 16(%rdi), %r12", bytes: "\x4c\x8b\x67\x10"},
		{text: "mov 24(%rdi), %r13", bytes: "\x4c\x8b\x6f\x18"},
		{text: "mov 32(%rdi), %r14", bytes: "\x4c\x8b\x77\x20"},
		{text: "mov 40(%rdi), %r15", bytes: "\x4c\x8b\x7f\x28"},
		{text: "mov 48(%rdi), %rsp", bytes: "\x48\x8b\x67\x30"},
		{text: "jmp *56(%rdi)", bytes: "\xff\x67\x38"},
	}
}

// finalise runs the exit handlers of this executable or library, which matters when it is unloaded.
func finalise() []instruction {
	return []instruction{
		{"lea __dso_handle(%rip), %rdi", "\x48\x8d\x3d", elf.R_X86_64_PC32, "__dso_handle"},
		{"jmp __cxa_finalize", "\xe9", elf.R_X86_64_PLT32, "__cxa_finalize"},
	}
}

const objectName = "the runtime"

// assemble returns an object whose first section and first symbol are the routine.
func assemble(name string, code []instruction) *obj.Object {
	o := &obj.Object{Name: objectName}
	routine := o.AddSymbol(obj.Symbol{Name: name, Bind: elf.STB_GLOBAL, Type: elf.STT_FUNC, Visibility: elf.STV_HIDDEN})
	text := obj.Section{Name: ".text", Type: elf.SHT_PROGBITS, Flags: elf.SHF_ALLOC | elf.SHF_EXECINSTR, Align: 16}
	for _, in := range code {
		if text.Data = append(text.Data, in.bytes...); in.symbol != "" {
			target := o.AddSymbol(obj.Symbol{Name: in.symbol, Section: obj.Undefined, Bind: elf.STB_GLOBAL})
			text.Relocs = append(text.Relocs, obj.Reloc{Offset: int64(len(text.Data)), Type: in.reloc, Symbol: target, Addend: -4})
			text.Data = append(text.Data, 0, 0, 0, 0)
		}
	}
	text.Size = int64(len(text.Data))
	o.Symbols[routine].Size = text.Size
	o.AddSection(text)
	return o
}

// outermostFrame tells unwinders that the routine has no caller.
func outermostFrame(o *obj.Object) *obj.Object {
	const (
		shared = "\x14\x00\x00\x00" + "\x00\x00\x00\x00" + "\x01zR\x00\x01\x78\x10\x01\x1b" +
			"\x0c\x07\x08" + "\x07\x10" + "\x00\x00" // the frame is at rsp+8; the return address is undefined
		routine = "\x10\x00\x00\x00" + "\x1c\x00\x00\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00"
		start   = len(shared) + 8
	)
	data := []byte(shared + routine)
	data[start+4] = byte(o.Sections[0].Size)
	o.AddSection(obj.Section{
		Name: ".eh_frame", Type: obj.UnwindType, Flags: elf.SHF_ALLOC, Align: 8, Size: int64(len(data)), Data: data,
		Relocs: []obj.Reloc{{Offset: int64(start), Type: elf.R_X86_64_PC32, Symbol: o.SectionSymbol(0)}},
	})
	return o
}

func addPointer(o *obj.Object, name string, kind elf.SectionType, target obj.SymbolID) obj.SectionID {
	return o.AddSection(obj.Section{
		Name: name, Type: kind, Flags: elf.SHF_ALLOC | elf.SHF_WRITE, Align: 8, Size: 8, Data: make([]byte, 8),
		Relocs: []obj.Reloc{{Type: elf.R_X86_64_64, Symbol: target}},
	})
}

// dsoHandle defines the word by whose address exit handlers are known to be this module's.
func dsoHandle(hasLibc bool) *obj.Object {
	o := &obj.Object{Name: objectName}
	if hasLibc {
		o = assemble("__mlirc_finalise", finalise())
		addPointer(o, ".fini_array.65535", elf.SHT_FINI_ARRAY, 0) // after the destructors with no priority
	} else {
		o.AddSymbol(obj.Symbol{Section: obj.Absolute})
		o.AddSymbol(obj.Symbol{})
	}
	const handle = 1 // finalise's first reference
	home := addPointer(o, ".data.rel.ro", elf.SHT_PROGBITS, handle)
	o.Symbols[handle] = obj.Symbol{Name: "__dso_handle", Section: home, Size: 8, Bind: elf.STB_GLOBAL, Type: elf.STT_OBJECT, Visibility: elf.STV_HIDDEN}
	return o
}
