package x64

import (
	"bytes"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/arch/x86/x86asm"

	"mlirc/internal/isa"
	"mlirc/internal/testenv"
)

func llvmMC(t *testing.T, input string, args ...string) string {
	command := exec.Command(testenv.Tool(t, "llvm-mc-22"), append(args, "-triple=x86_64-linux-gnu")...)
	var errors strings.Builder
	command.Stdin, command.Stderr = strings.NewReader(input), &errors
	out, err := command.Output()
	require.NoError(t, err, errors.String())
	require.Empty(t, errors.String())
	return string(out)
}

func disassembled(t *testing.T, hex string) []string {
	return strings.Split(llvmMC(t, hex, "-disassemble"), "\n")
}

// Where llvm-mc picks another encoding of the same instruction, the two must disassemble alike.
func TestEveryRowAgreesWithLLVM(t *testing.T) {
	all := samples(6)
	var source strings.Builder
	for _, in := range all {
		if encoded(in)[0] == 0xc4 {
			source.WriteString("{vex3} ") // or it swaps operands to shorten the prefix
		}
		fmt.Fprintln(&source, formatted(in))
	}
	encodings := regexp.MustCompile(`encoding: \[(.*)\]`).FindAllStringSubmatch(llvmMC(t, source.String(), "-show-encoding"), -1)
	require.Len(t, encodings, len(all))

	var ours, theirs strings.Builder
	for i, in := range all {
		var want []byte
		for word := range strings.SplitSeq(encodings[i][1], ",") {
			b, err := strconv.ParseUint(word, 0, 8)
			require.NoError(t, err)
			want = append(want, byte(b))
		}
		if got := encoded(in); !bytes.Equal(got, want) {
			if in.Op != isa.MovToVector && in.Op != isa.MovFromVector { // Movq is shorter for memory
				assert.Len(t, got, len(want), "%s: % x, want % x", formatted(in), got, want)
			}
			fmt.Fprintf(&ours, "% #x\n", got)
			fmt.Fprintf(&theirs, "% #x\n", want)
		}
	}
	assert.Equal(t, disassembled(t, theirs.String()), disassembled(t, ours.String()))
}

func TestReferencesAndPrefixes(t *testing.T) {
	type regs = [isa.SlotCount]isa.Reg
	for _, c := range []struct {
		in    isa.Inst
		text  string
		bytes string
		field int
	}{
		{isa.Inst{Op: isa.Call, RefKind: isa.RefSymbol}, "call\tx", "e8 00 00 00 00", 1},
		{isa.Inst{Op: isa.Jmp, RefKind: isa.RefLabel}, "jmp\tx", "e9 00 00 00 00", 1},
		{isa.Inst{Op: isa.Jcc, Cond: isa.CondLE, RefKind: isa.RefLabel}, "jle\tx", "0f 8e 00 00 00 00", 2},
		{isa.Inst{Op: isa.CmpImm, Size: 4, Mods: isa.Memory, RefKind: isa.RefSymbol, Disp: 4, Imm: 7},
			"cmpl\t$7, x+4(%rip)", "83 3d 04 00 00 00 07", 2},
		{isa.Inst{Op: isa.Mov, Size: 8, Mods: isa.Memory, RefKind: isa.RefGOT, Regs: regs{isa.R9}},
			"movq\tx@GOTPCREL(%rip), %r9", "4c 8b 0d 00 00 00 00", 3},
		{isa.Inst{Op: isa.Mov, Size: 4, Mods: isa.Memory | isa.FS, RefKind: isa.RefTLSOffset, Regs: regs{isa.RAX}},
			"movl\t%fs:x@TPOFF, %eax", "64 8b 04 25 00 00 00 00", 4},
		{isa.Inst{Op: isa.Lea, Size: 8, Mods: isa.Memory, RefKind: isa.RefTLSOffset, Regs: regs{isa.RAX, isa.RM: isa.RAX}},
			"leaq\tx@TPOFF(%rax), %rax", "48 8d 80 00 00 00 00", 3},
		{isa.Inst{Op: isa.Xadd, Size: 8, Mods: isa.Memory | isa.Lock, Regs: regs{isa.RCX, isa.RCX, isa.RM: isa.RDI}},
			"lock xaddq\t%rcx, (%rdi)", "f0 48 0f c1 0f", -1},
		{isa.Inst{Op: isa.Stos, Size: 8, Mods: isa.Rep}, "rep stosq", "f3 48 ab", -1},
		{isa.Inst{Op: isa.Movzx8, Size: 4, Regs: regs{isa.RCX, isa.RM: isa.AH}}, "movzbl\t%ah, %ecx", "0f b6 cc", -1},
		{isa.Inst{Op: isa.Sqrtsd, Size: 8, Mods: isa.VEX, Regs: regs{isa.XMM0, isa.RM: isa.XMM0 + 1}},
			"vsqrtsd\t%xmm1, %xmm1, %xmm0", "c5 f3 51 c1", -1},
	} {
		out, field := Encode(nil, &c.in)
		assert.Equal(t, c.text, string(Format(nil, &c.in, "x")))
		assert.Equal(t, c.bytes, fmt.Sprintf("% x", out), c.text)
		assert.Equal(t, c.field, field, c.text)
	}
}

func TestFormatShowsVirtualRegistersAndTies(t *testing.T) {
	in := isa.Inst{Op: isa.Sub, Size: 4, Regs: [isa.SlotCount]isa.Reg{70, 64, isa.RM: isa.RSI}}
	assert.Equal(t, "subl\t%esi, %v70 # from %v64", formatted(in))
}

func TestNops(t *testing.T) {
	for n := range 40 {
		text := Nops(nil, n)
		require.Len(t, text, n)
		for len(text) > 0 {
			in, err := x86asm.Decode(text, 64)
			require.NoError(t, err)
			require.Equal(t, x86asm.NOP, in.Op)
			text = text[in.Len:]
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	all := samples(1)
	var text []byte
	for i := 0; b.Loop(); i++ {
		text, _ = Encode(text[:0], &all[i%len(all)])
	}
}
