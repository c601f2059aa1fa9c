package x64

import (
	"math/bits"
	"strconv"
	"strings"

	"mlirc/internal/isa"
)

var refSuffixes = [...]string{isa.RefGOT: "@GOTPCREL", isa.RefTLSOffset: "@TPOFF", isa.RefTLSGOT: "@GOTTPOFF", isa.RefTLSDynamic: "@TLSGD"}

// Format appends in as AT&T assembly, with name standing for in.Ref. It takes instructions that
// are not yet allocated too: a tied operand that differs from Dst follows in a comment.
func Format(out []byte, in *isa.Inst, name string) []byte {
	row := &isa.Table[in.Op]
	if in.Op == isa.MovImm && in.Size == 8 && in.Mods&isa.Memory == 0 && in.Imm == int64(uint32(in.Imm)) {
		short := *in // as Encode chooses, so that an assembler makes the same bytes
		short.Size, in = 4, &short
	}
	for i, prefix := range [...]string{"lock ", "rep ", "repne "} {
		if in.Mods&(isa.Lock<<i) != 0 {
			out = append(out, prefix...)
		}
	}
	size, vex := effectiveSize(row, in.Size), row.UsesVEX(in)
	out = appendMnemonic(out, row, size, in.Cond, vex, in.Mods&isa.Memory != 0)
	separator := "\t"
	for i := len(row.Operands) - 1; i >= 0; i-- {
		if operand := row.Operands[i]; isSpelled(operand, vex) {
			out, separator = appendOperand(append(out, separator...), in, operand, size, name), ", "
		}
	}
	if tied := in.Regs[row.Tied]; tied != 0 && in.Regs[isa.Dst] != 0 && tied != in.Regs[isa.Dst] && (!vex || row.Traits&isa.AlwaysTied != 0) {
		out = isa.AppendRegister(append(out, " # from "...), tied, size)
	}
	return out
}

func isSpelled(operand isa.Operand, vex bool) bool {
	return operand.Class != isa.NoClass && (vex || operand.Field != isa.FieldVEX)
}

// effectiveSize returns the size that Encode gives an instruction whose Size may not be one of its row's.
func effectiveSize(row *isa.Row, size uint8) uint8 {
	switch {
	case size&row.Sizes != 0:
		return size & row.Sizes
	case row.Sizes&4 != 0:
		return 4
	}
	return 16
}

func appendMnemonic(out []byte, row *isa.Row, size uint8, cond isa.Cond, vex, inMemory bool) []byte {
	if vex && row.Bits&isa.HasVEX != 0 {
		out = append(out, 'v')
	}
	name := row.Name
	if strings.Contains(name, "|") {
		name = strings.Split(name, "|")[bits.OnesCount8(row.Sizes&(size-1))]
	}
	for _, c := range []byte(name) {
		switch c {
		case '*':
			out = append(out, "bwlq"[bits.TrailingZeros8(size|8)])
		case '?':
			out = append(out, cond.String()...)
		case '^':
			if vex && inMemory {
				out = append(out, "xy"[size/32])
			}
		default:
			out = append(out, c)
		}
	}
	return out
}

// widthOf returns the width in bytes of a register operand.
func widthOf(class isa.Class, size uint8) uint8 {
	switch class {
	case isa.ClassGeneral, isa.ClassVector, isa.ClassAccumulator:
		return size
	case isa.ClassGeneral32:
		return max(size, 4)
	case isa.ClassByte, isa.ClassCL:
		return 1
	case isa.ClassWord, isa.ClassAX, isa.ClassDX:
		return 2
	case isa.ClassLong:
		return 4
	case isa.ClassQuad, isa.ClassTarget:
		return 8
	case isa.ClassYMM:
		return 32
	case isa.ClassX87, isa.ClassST0:
		return isa.X87Width
	}
	return 16
}

var fixedRegisters = [...]isa.Reg{isa.ClassCL: isa.RCX, isa.ClassAX: isa.RAX, isa.ClassDX: isa.RDX,
	isa.ClassAccumulator: isa.RAX, isa.ClassST0: isa.ST0, isa.ClassXMM0: isa.XMM0}

func appendOperand(out []byte, in *isa.Inst, operand isa.Operand, size uint8, name string) []byte {
	row, width := &isa.Table[in.Op], widthOf(operand.Class, size)
	switch operand.Class {
	case isa.ClassImmediate:
		return strconv.AppendInt(append(out, '$'), immediateValue(row.Immediate, in.Imm, size), 10)
	case isa.ClassLabel:
		return appendDisplacement(out, name, in.Disp)
	case isa.ClassTarget:
		out = append(out, '*')
	}
	switch {
	case fixedRegisters[operand.Class] != 0:
		return isa.AppendRegister(out, fixedRegisters[operand.Class], width)
	case operand.Field == isa.FieldVEX:
		return isa.AppendRegister(out, row.VEXRegister(in), width)
	case operand.Field != isa.FieldRM || in.Mods&isa.Memory == 0:
		return isa.AppendRegister(out, in.Regs[operand.Slot], width)
	case operand.Slot == isa.Index:
		return appendAddress(out, in, width, name)
	}
	return appendAddress(out, in, 8, name)
}

// immediateValue drops the bits of imm that the encoding has no room for.
func immediateValue(kind isa.Immediate, imm int64, size uint8) int64 {
	switch {
	case kind == isa.Imm8 || kind == isa.ImmShift:
		return int64(uint8(imm))
	case kind == isa.Imm16:
		return int64(uint16(imm))
	case kind == isa.Imm64 || kind == isa.ImmMove && size == 8:
		return imm
	}
	spare := 64 - 8*min(size, 4)
	return imm << spare >> spare
}

func appendDisplacement(out []byte, name string, disp int32) []byte {
	out = append(out, name...)
	if name != "" && disp > 0 {
		out = append(out, '+')
	}
	if name == "" || disp != 0 {
		out = strconv.AppendInt(out, int64(disp), 10)
	}
	return out
}

func appendAddress(out []byte, in *isa.Inst, indexWidth uint8, name string) []byte {
	if in.Mods&isa.FS != 0 {
		out = append(out, "%fs:"...)
	} else if in.Mods&isa.GS != 0 {
		out = append(out, "%gs:"...)
	}
	base, index := in.Regs[isa.RM], in.Regs[isa.Index]
	if in.RefKind != isa.NoRef {
		out = appendDisplacement(out, name+refSuffixes[in.RefKind], in.Disp)
	} else if in.Disp != 0 || base == 0 {
		out = appendDisplacement(out, "", in.Disp)
	}
	if isRelative(in.RefKind) {
		return append(out, "(%rip)"...)
	}
	if base == 0 && index == 0 {
		return out
	}
	if out = append(out, '('); base != 0 {
		out = isa.AppendRegister(out, base, 8)
	}
	if index != 0 {
		out = append(isa.AppendRegister(append(out, ','), index, indexWidth), ',', '0'+1<<in.Scale)
	}
	return append(out, ')')
}
