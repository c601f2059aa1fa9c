package abi

import (
	"fmt"
	"slices"
	"strings"
)

// This file is all that the analysers know of x86-64: which places there are, and a stub that moves
// them to and from memory. It knows nothing of which place is used for what.
//
// A snapshot is a run of bytes with one region for each place. The stub takes no arguments and
// works on the snapshots abi_in and abi_out, so it fits any calling convention.

const (
	wordSize   = 8
	vectorSize = 32
	x87Size    = 16
	stackSize  = 512
	bufferSize = 128

	vectorsAt    = 16 * wordSize
	x87At        = vectorsAt + 16*vectorSize
	stackAt      = x87At + 2*x87Size
	buffersAt    = stackAt + stackSize // one for each general register to point to
	snapshotSize = buffersAt + 16*bufferSize
)

var generalRegisters = []string{"rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15"}

const (
	stackPointerAt = 4 * wordSize
	vectorCountAt  = 0 // al, the only register that a call can set without passing an argument in it
	stackRegion    = "stack"
)

// A place is a byte of a register, of the stack above the return address, or of memory that a register pointed to.
type place struct {
	region string
	offset int
}

func (p place) String() string {
	if p.offset == 0 && p.region != stackRegion {
		return p.region
	}
	return fmt.Sprintf("%s+%d", p.region, p.offset)
}

// placeAt names a byte of a snapshot.
func placeAt(i int) place {
	switch {
	case i < vectorsAt:
		return place{generalRegisters[i/wordSize], i % wordSize}
	case i < x87At:
		half := (i - vectorsAt) / (vectorSize / 2)
		return place{fmt.Sprint([]string{"xmm", "upper ymm"}[half%2], half/2), i % (vectorSize / 2)}
	case i < stackAt:
		return place{fmt.Sprint("st", (i-x87At)/x87Size), (i - x87At) % x87Size}
	case i < buffersAt:
		return place{stackRegion, i - stackAt}
	}
	return place{"memory at " + generalRegisters[(i-buffersAt)/bufferSize], (i - buffersAt) % bufferSize}
}

// machineDefinitions is C that the probes' harness needs.
var machineDefinitions = fmt.Sprintf(`enum { SNAPSHOT = %d, BUFFERS_AT = %d, BUFFER = %d, REGISTERS = %d };
#ifdef __AVX__
int abi_wide = 1;
#else
int abi_wide = 0;
#endif
`, snapshotSize, buffersAt, bufferSize, len(generalRegisters))

// stubAssembly defines two routines.
//
// abi_capture stands in for a callee. It saves the registers and the stack in abi_out, then loads
// every register that could hold a result from abi_in.
//
// abi_invoke stands in for a caller. It loads the registers and the stack from abi_in, calls
// abi_target, and saves the registers in abi_out.
func stubAssembly() string {
	var text strings.Builder
	emit := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	general := func(format string, wanted func(name string) bool) {
		for i, name := range generalRegisters {
			if wanted(name) {
				emit(format, name, i*wordSize)
			}
		}
	}
	all := func(string) bool { return true }
	free := func(name string) bool { return name != "rsp" }
	vectors := func(count int, narrow, wide string) {
		for i := range count {
			emit(narrow, i, vectorsAt+i*vectorSize)
		}
		emit("cmpl $0, abi_wide(%%rip)\nje 1f")
		for i := range count {
			emit(wide, i, vectorsAt+i*vectorSize)
		}
		emit("1:")
	}
	save := func() {
		general("movq %%%s, abi_out+%d(%%rip)", all)
		vectors(16, "movups %%xmm%d, abi_out+%d(%%rip)", "vmovups %%ymm%d, abi_out+%d(%%rip)")
	}
	load := func(wanted func(string) bool, vectorCount int) {
		vectors(vectorCount, "movups abi_in+%[2]d(%%rip), %%xmm%[1]d", "vmovups abi_in+%[2]d(%%rip), %%ymm%[1]d")
		general("movq abi_in+%[2]d(%%rip), %%%[1]s", wanted)
	}
	const emptyX87 = ".byte 0xdb, 0xe3" // fninit

	emit(".text\n.globl abi_capture\nabi_capture:")
	save()
	for offset := 0; offset < stackSize; offset += wordSize {
		emit("movq %d(%%rsp), %%rax\nmovq %%rax, abi_out+%d(%%rip)", wordSize+offset, stackAt+offset)
	}
	emit("%s\nfldt abi_in+%d(%%rip)\nfldt abi_in+%d(%%rip)", emptyX87, x87At+x87Size, x87At)
	load(func(name string) bool { return slices.Contains([]string{"rax", "rcx", "rdx"}, name) }, 4)
	emit("ret")

	emit(".globl abi_invoke\nabi_invoke:\n%s", emptyX87)
	general("movq %%%s, kept+%d(%%rip)", all)
	emit("subq $%d, %%rsp\nandq $-64, %%rsp", stackSize)
	for offset := 0; offset < stackSize; offset += wordSize {
		emit("movq abi_in+%d(%%rip), %%rax\nmovq %%rax, %d(%%rsp)", stackAt+offset, offset)
	}
	load(free, 16)
	emit("call *abi_target(%%rip)")
	save()
	emit("fstpt abi_out+%d(%%rip)\nfstpt abi_out+%d(%%rip)\n%s", x87At, x87At+x87Size, emptyX87)
	general("movq kept+%[2]d(%%rip), %%%[1]s", all)
	emit("ret\n.data\nkept: .zero %d\n.text", vectorsAt)
	return text.String()
}

// A registerClass is a set of registers, and C statements that overwrite each and tell the compiler so.
type registerClass struct {
	name      string
	at, size  int // in a snapshot
	compared  int // bytes of each that are always there
	overwrite string
}

func registerClasses() []registerClass {
	general := "volatile int n = 8; volatile char frame[n]; frame[0] = 0;\n" // no compiler lets a statement take rbp, but all use it for this
	vector := ""
	for i, name := range generalRegisters {
		if name != "rsp" && name != "rbp" {
			general += fmt.Sprintf("__asm__ volatile(\"movq $0, %%%%%s\" : : : %[1]q);\n", name)
		}
		vector += fmt.Sprintf("__asm__ volatile(\"pxor %%%%xmm%d, %%%%xmm%[1]d\" : : : \"xmm%[1]d\");\n", i)
	}
	return []registerClass{{"general", 0, wordSize, wordSize, general}, {"vector", vectorsAt, vectorSize, 16, vector}}
}
