package linkcheck

// decode_operand numbers operands as LLVM does: in Intel's order, with a destination that is also read
// counted twice, implied registers left out, a condition code last, and five for an address: base,
// scale, index, displacement and segment.

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"slices"

	"golang.org/x/arch/x86/x86asm"

	"mlirc/internal/isa"
)

const maxInstructionSize = 15

type instruction struct {
	length   int
	operands []operand
}

type operand struct {
	isRegister bool
	value      int64
}

var register = operand{isRegister: true}

func (in *instruction) add(operands ...operand) { in.operands = append(in.operands, operands...) }

func address(scale uint8, displacement int32) []operand {
	return []operand{register, {value: int64(max(scale, 1))}, register, {value: int64(displacement)}, register}
}

func decode(code []byte) (instruction, bool) {
	const endbr64 = "\xf3\x0f\x1e\xfa"
	switch {
	case bytes.HasPrefix(code, []byte(endbr64)):
		return instruction{length: len(endbr64)}, true
	case len(code) > 0 && (code[0] == twoByteVEX || code[0] == threeByteVEX):
		in, ok := decodeVEX(append(code[:len(code):len(code)], make([]byte, maxInstructionSize)...))
		return in, ok && in.length <= len(code)
	}
	decoded, err := x86asm.Decode(code, 64)
	if err != nil || decoded.Op == 0 {
		return instruction{}, false
	}
	return instruction{decoded.Len, legacyOperands(&decoded)}, true
}

var (
	// These write their first operand without reading it, or do not write it.
	untied = regexp.MustCompile(`^(MOV(|[SZ]X|SXD|BE|[DQ]|[AU]P[SD]|DQ[AU]|S[SD](_XMM)?|S[HL]DUP|DDUP|MSKP[SD]|NTDQA)|LEA|CMP|TEST|BT|PUSH|POP|` +
		`CALL|JMP|NOP|SET.*|I?DIV|MUL|POPCNT|[LT]ZCNT|CMPXCHG|U?COMIS[SD]|PSHUF(D|[HL]W)|PMOV.*|PABS.|PTEST|PEXTR.|EXTRACTPS|` +
		`CVTT?(P|DQ|S[SD]2SI).*|(R?SQRT|RCP|ROUND)P[SD]|LDDQU|PHMINPOSUW|AES(IMC|KEY.*)|PCMP[EI]STR[IM]|F.*)$`)
	conditional = regexp.MustCompile(`^(J|SET|CMOV)(N?[OEPS]|[ABGL]E?)$`)
)

func legacyOperands(d *x86asm.Inst) []operand {
	name, opcode := d.Op.String(), byte(d.Opcode>>24)
	args := slices.DeleteFunc(d.Args[:], func(arg x86asm.Arg) bool { return arg == nil })
	var in instruction
	_, startsWithRegister := d.Args[0].(x86asm.Reg)
	switch {
	case opcode >= 0xa0 && opcode <= 0xa3: // mov between the accumulator and a 64-bit address
		return []operand{{value: args[1-opcode>>1&1].(x86asm.Mem).Disp}, register}
	case opcode < 0x40 && opcode&6 == 4 || opcode&^1 == 0xa8: // the accumulator is implied
		args = args[1:]
	case d.Op == x86asm.XCHG || d.Op == x86asm.XADD:
		if in.add(register, register); !startsWithRegister {
			args = args[:1]
		}
	case startsWithRegister && !untied.MatchString(name) && (d.Op != x86asm.IMUL || len(args) == 2):
		in.add(register)
	}
	if opcode&^3 == 0xd0 { // so is a shift's count
		args = args[:1]
	}
	for _, arg := range args {
		switch arg := arg.(type) {
		case x86asm.Mem:
			in.add(address(arg.Scale, int32(arg.Disp))...)
		case x86asm.Rel:
			in.add(operand{value: int64(arg)})
		case x86asm.Imm:
			in.add(operand{value: immediate(d, opcode, int64(arg))})
		default:
			in.add(register)
		}
	}
	if conditional.MatchString(name) {
		if opcode == 0x0f {
			opcode = byte(d.Opcode >> 16)
		}
		in.add(operand{value: int64(opcode & 15)})
	}
	return in.operands
}

// immediate extends a value as LLVM does: with zeros if it is as wide as an operand of 16 or 32 bits.
func immediate(d *x86asm.Inst, opcode byte, value int64) int64 {
	isOperandWide := opcode < 0x40 && opcode&7 == 5 || opcode&^7 == 0xb8 || slices.Contains([]byte{0x69, 0x81, 0xa9, 0xc7, 0xf7}, opcode)
	switch {
	case isOperandWide && d.DataSize < 64:
		return value & (1<<d.DataSize - 1)
	case isOperandWide || opcode == 0x68:
		return value
	case opcode == 0x0f || opcode&^1 == 0xc0 || opcode == 0xcd:
		return value & 0xff
	case opcode == 0xc2 || opcode == 0xc8:
		return value & 0xffff
	}
	return int64(int8(value))
}

const twoByteVEX, threeByteVEX = 0xc5, 0xc4

// decodeVEX reads mlirc's own instruction table, since x86asm misreads these. The code is padded.
func decodeVEX(code []byte) (instruction, bool) {
	opcodeMap, last, in := isa.Map0F, code[1]&0x7f, instruction{length: 3}
	if code[0] == threeByteVEX {
		opcodeMap, last, in.length = isa.Map(code[1]&31), code[2], 4
	}
	opcode, modRM := code[in.length-1], code[in.length]
	isMemory := modRM < 0xc0
	index := slices.IndexFunc(isa.Table[:], func(row isa.Row) bool {
		rm := isa.RMRegister
		if isMemory {
			rm = isa.RMMemory
		}
		return row.Bits&(isa.HasVEX|isa.OnlyVEX) != 0 && row.Map == opcodeMap && row.Prefix == isa.Prefix(last&3) && row.Opcode == opcode &&
			row.Traits&isa.Idiom == 0 && (row.Form == isa.FormBare || row.Traits&rm != 0 && (row.RegSlot != isa.NoSlot || row.ModRM&0x38 == modRM&0x38))
	})
	if index < 0 {
		return in, false
	}
	row, rm := &isa.Table[index], []operand{register}
	if row.Form != isa.FormBare {
		if in.length++; isMemory {
			rm = in.decodeAddress(modRM, code)
		}
	}
	if row.Traits&isa.AlwaysTied != 0 && row.Tied != isa.Dst {
		in.add(register)
	}
	for _, o := range row.Operands {
		switch {
		case o.Class == isa.NoClass:
		case o.Class == isa.ClassImmediate:
			in.add(operand{value: int64(code[in.length])})
		case o.Field == isa.FieldRM:
			in.add(rm...)
		default:
			in.add(register)
		}
	}
	if row.Immediate != isa.NoImmediate {
		in.length++
	}
	return in, true
}

// decodeAddress reads what follows the ModRM byte.
func (in *instruction) decodeAddress(modRM byte, code []byte) []operand {
	const hasSIB, hasNoBase = 4, 5
	mode, base, scale, displacement := modRM>>6, modRM&7, uint8(1), int32(0)
	if base == hasSIB {
		base, scale = code[in.length]&7, 1<<(code[in.length]>>6)
		in.length++
	}
	if mode == 1 {
		displacement = int32(int8(code[in.length]))
		in.length++
	} else if mode == 2 || base == hasNoBase {
		displacement = int32(binary.LittleEndian.Uint32(code[in.length:]))
		in.length += 4
	}
	return address(scale, displacement)
}
