package x64

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/twitchyliquid64/golang-asm/asm/arch"
	goobj "github.com/twitchyliquid64/golang-asm/obj"
	"github.com/twitchyliquid64/golang-asm/obj/x86"
	"github.com/twitchyliquid64/golang-asm/objabi"
	"golang.org/x/arch/x86/x86asm"

	"mlirc/internal/isa"
)

// goNames gives Go's mnemonic where it is not AT&T's in upper case.
var goNames = map[string]string{
	"movzbw": "MOVBWZX", "movzbl": "MOVBLZX", "movzwl": "MOVWLZX", "movsbw": "MOVBWSX", "movsbl": "MOVBLSX",
	"movsbq": "MOVBQSX", "movswl": "MOVWLSX", "movswq": "MOVWQSX", "movslq": "MOVLQSX", "movdqa": "MOVO", "movdqu": "MOVOU",
	"cwtd": "CWD", "cltd": "CDQ", "cqto": "CQO", "cbtw": "CBW", "cwtl": "CWDE", "cltq": "CDQE", "paddd": "PADDL", "psubd": "PSUBL",
	"pslld": "PSLLL", "psrld": "PSRLL", "psrad": "PSRAL", "pcmpeqd": "PCMPEQL", "pcmpgtd": "PCMPGTL", "pmuludq": "PMULULQ",
	"pmaddwd": "PMADDWL", "packssdw": "PACKSSLW", "punpcklwd": "PUNPCKLWL", "punpckldq": "PUNPCKLLQ", "punpckhwd": "PUNPCKHWL",
	"punpckhdq": "PUNPCKHLQ", "cvtsi2ssl": "CVTSL2SS", "cvtsi2ssq": "CVTSQ2SS", "cvtsi2sdl": "CVTSL2SD", "cvtsi2sdq": "CVTSQ2SD",
	"cvtdq2ps": "CVTPL2PS", "cvtps2dq": "CVTPS2PL", "cvttps2dq": "CVTTPS2PL", "cvtdq2pd": "CVTPL2PD", "cvtpd2dq": "CVTPD2PL",
	"cvttpd2dq": "CVTTPD2PL", "movd": "MOVL",
}

// goRewrites lists the rows that Go's assembler turns into other instructions, or spells as others.
var goRewrites = []isa.Op{isa.MovImm, isa.MovToVector, isa.MovFromVector, isa.Xchg, isa.Ret, isa.RetImm, isa.Nop,
	isa.JmpIndirect, isa.CallIndirect, isa.Cvttss2si, isa.Cvttsd2si, isa.Cvtss2si, isa.Cvtsd2si, isa.Crc32Byte}

func goRegister(r isa.Reg, width uint8) int16 {
	switch number := int16(r & 15); {
	case r >= isa.XMM0 && width == 32:
		return x86.REG_Y0 + number
	case r >= isa.XMM0:
		return x86.REG_X0 + number
	case r == 0:
		return x86.REG_NONE
	case width == 1:
		return x86.REG_AL + number
	default:
		return x86.REG_AX + number
	}
}

func goOperands(in *isa.Inst) (operands []goobj.Addr) {
	row := &isa.Table[in.Op]
	for _, operand := range slices.Backward(row.Operands[:]) {
		width := widthOf(operand.Class, in.Size)
		register := goobj.Addr{Type: goobj.TYPE_REG, Reg: goRegister(in.Regs[operand.Slot], width)}
		switch {
		case !isSpelled(operand, row.UsesVEX(in)):
			continue
		case operand.Class == isa.ClassImmediate:
			register = goobj.Addr{Type: goobj.TYPE_CONST, Offset: immediateValue(row.Immediate, in.Imm, in.Size)}
		case fixedRegisters[operand.Class] != 0:
			register.Reg = goRegister(fixedRegisters[operand.Class], 8)
		case operand.Field == isa.FieldRM && in.Mods&isa.Memory != 0:
			register = goobj.Addr{Type: goobj.TYPE_MEM, Reg: goRegister(in.Regs[isa.RM], 8), Offset: int64(in.Disp)}
			if index := in.Regs[isa.Index]; index != 0 {
				register.Index, register.Scale = goRegister(index, max(width, 8)), 1<<in.Scale
			}
		}
		operands = append(operands, register)
	}
	switch in.Op {
	case isa.Cmp, isa.CmpStore, isa.CmpImm:
		slices.Reverse(operands)
	case isa.Cmpps, isa.Cmppd, isa.Cmpss, isa.Cmpsd:
		if !row.UsesVEX(in) {
			return append(operands[1:], operands[0])
		}
	}
	return operands
}

// The rows that golang-asm lacks are left to TestEveryRowAgreesWithLLVM.
func TestRowsAgreeWithGolangAsm(t *testing.T) {
	amd64 := arch.Set("amd64")
	link := goobj.Linknew(amd64.LinkArch)
	link.Headtype, link.IsAsm = objabi.Hlinux, true
	rejected := false
	link.DiagFunc = func(string, ...any) { rejected = true }
	amd64.Init(link)

	compared := map[isa.Op]bool{}
	for _, in := range samples(2) {
		name, _, _ := strings.Cut(formatted(in), "\t")
		as, known := amd64.Instructions[goNames[name]]
		if !known {
			as, known = amd64.Instructions[strings.ToUpper(name)]
		}
		operands := goOperands(&in)
		if !known || slices.Contains(goRewrites, in.Op) || name[0] == 'f' && len(operands) > 0 {
			continue
		}
		prog := link.NewProg()
		prog.As = as
		if n := len(operands); n == 1 && amd64.UnaryDst[as] {
			prog.To = operands[0]
		} else if n == 1 {
			prog.From = operands[0]
		} else if n > 1 {
			prog.From, prog.RestArgs, prog.To = operands[0], append(prog.RestArgs, operands[1:n-1]...), operands[n-1]
		}
		rejected = false
		symbol := &goobj.LSym{Func: &goobj.FuncInfo{Text: prog}}
		if amd64.Assemble(link, symbol, link.NewProg); rejected || len(symbol.P) == 0 {
			continue
		}
		compared[in.Op] = true
		if got := encoded(in); !bytes.Equal(got, symbol.P) {
			assert.Equal(t, decoded(symbol.P), decoded(got), "%s: % x, want % x", formatted(in), got, symbol.P)
		}
	}
	assert.Greater(t, len(compared), 480)
}

// firstInstruction returns the length of the instruction that starts text, and a spelling of it
// that does not depend on which encoding it has.
func firstInstruction(text []byte) (int, string) {
	in, err := x86asm.Decode(text, 64)
	if err != nil {
		return 1, fmt.Sprintf("%02x", text[0])
	}
	return in.Len, x86asm.GNUSyntax(in, 0, nil)
}

func decoded(text []byte) string {
	if n, spelling := firstInstruction(text); n == len(text) {
		return spelling
	}
	return fmt.Sprintf("% x", text)
}
