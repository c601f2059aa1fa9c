// Package x64 turns instructions into bytes and into AT&T assembly, and assembles such text. All
// three read the table in internal/isa. It imports internal/isa and internal/obj.
package x64

import (
	"encoding/binary"
	"slices"

	"mlirc/internal/isa"
)

// window is the room that an instruction is built in. An index masked to its size needs no bounds
// check, and the spare bytes let a field of any width be written as eight bytes.
type window [32 + 8]byte

func (w *window) put(at int, b byte) int {
	w[at&31] = b
	return at + 1
}

func (w *window) putInt(at int, n int64, width int) int {
	binary.LittleEndian.PutUint64(w[at&31:], uint64(n))
	return at + width
}

const (
	rexB = 1 << iota
	rexX
	rexR
	rexW
	rexPresent = 0x40
)

// Encode appends the bytes of in, whose registers are the machine's, to text. The four bytes at
// out[field] hold in.Disp and await the value of in.Ref; field is -1 if there are none.
func Encode(text []byte, in *isa.Inst) (out []byte, field int) {
	start := len(text)
	text = slices.Grow(text, len(window{}))
	w := (*window)(text[start : start+len(window{})])
	e := &isa.Table[in.Op].Encoding
	size := in.Size & e.Sizes
	opcode, form := e.Opcode&^(size&1), e.Form
	if e.Bits&isa.Conditional != 0 {
		opcode |= byte(in.Cond)
	}

	inMemory := in.Mods&isa.Memory != 0
	var reg, rm isa.Reg
	var rex byte
	if e.RegSlot < isa.NoSlot {
		reg = in.Regs[e.RegSlot]
		rex = extension(reg) * rexR
		if size == 1 && isNewByteRegister(reg) {
			rex |= rexPresent
		}
	}
	if inMemory {
		rex |= extension(in.Regs[isa.RM])*rexB | extension(in.Regs[isa.Index])*rexX
	} else if form == isa.FormModRM || form == isa.FormInOpcode {
		rm = in.Regs[e.RMSlot]
		rex |= extension(rm) * rexB
		if isNewByteRegister(rm) && (size == 1 || e.Bits&isa.ByteRM != 0) {
			rex |= rexPresent
		}
	}
	if size == 8 || e.Bits&isa.Wide != 0 {
		rex |= rexW
	}

	imm, immWidth := in.Imm, 0
	if e.Immediate != isa.NoImmediate {
		sized := 4
		if size-1 < 2 {
			sized = int(size)
		}
		switch e.Immediate {
		case isa.Imm8, isa.ImmRel8:
			immWidth = 1
		case isa.Imm16:
			immWidth = 2
		case isa.Imm64:
			immWidth = 8
		case isa.ImmRegister:
			imm, immWidth = int64(in.Regs[isa.Extra]&15)<<4, 1
		case isa.ImmRel32:
			imm, immWidth = int64(in.Disp), 4
		case isa.ImmShift:
			if immWidth = 1; imm == 1 {
				opcode, immWidth = opcode+0x10, 0
			}
		case isa.ImmShort, isa.ImmArithmetic:
			immWidth = sized
			if size != 1 && fitsByte(imm, sized) {
				opcode, immWidth = opcode+2, 1
			} else if rm == isa.RAX && e.Immediate == isa.ImmArithmetic {
				opcode, form = e.ModRM|4|opcode&1, isa.FormBare
			}
		case isa.ImmTest:
			if immWidth = sized; rm == isa.RAX {
				opcode, form = 0xa8|opcode&1, isa.FormBare
			}
		case isa.ImmMove:
			switch immWidth = sized; {
			case inMemory:
			case size == 1:
				opcode, form = 0xb0, isa.FormInOpcode
			case size != 8 || imm == int64(uint32(imm)):
				opcode, form, rex = 0xb8, isa.FormInOpcode, rex&^rexW
			case imm != int64(int32(imm)):
				opcode, form, immWidth = 0xb8, isa.FormInOpcode, 8
			}
		}
	}

	at := 0
	if in.Mods >= isa.Lock {
		at = w.putPrefixes(in.Mods)
	}
	if e.UsesVEX(in) {
		at = w.putVEX(at, e, in, rex)
	} else {
		if size == 2 {
			at = w.put(at, 0x66)
		}
		if e.Prefix != isa.NoPrefix {
			at = w.put(at, "\x00\x66\xf3\xf2"[e.Prefix&3])
		}
		if rex != 0 {
			at = w.put(at, rex|rexPresent)
		}
		if e.Map != isa.MapOneByte {
			if at = w.put(at, 0x0f); e.Map != isa.Map0F {
				at = w.put(at, "\x00\x00\x38\x3a"[e.Map&3])
			}
		}
	}

	field = -1
	switch modRM := e.ModRM | byte(reg&7)<<3; {
	case form == isa.FormModRM && !inMemory:
		at = w.put(w.put(at, opcode), 0xc0|modRM|byte(rm&7))
	case form == isa.FormModRM:
		at = w.putAddress(w.put(at, opcode), modRM, in)
		if in.RefKind != isa.NoRef {
			field = start + at - 4
		}
	case form == isa.FormFixed:
		at = w.put(w.put(at, opcode), modRM)
	default:
		at = w.put(at, opcode|byte(rm&7))
		if e.Immediate == isa.ImmRel32 {
			field = start + at
		}
	}
	return text[:start+w.putInt(at, imm, immWidth)], field
}

// extension returns the bit of a register's number that does not fit ModRM. An x87 register has none.
func extension(r isa.Reg) byte { return byte(r >> 3 & (r >> 5) & 1) }

// isNewByteRegister reports whether r's low byte can be named only with a REX prefix.
func isNewByteRegister(r isa.Reg) bool { return r-isa.RSP < 4 }

// fitsByte reports whether the low width bytes of n are a sign-extended byte.
func fitsByte(n int64, width int) bool {
	if width == 2 {
		return int16(n) == int16(int8(n))
	}
	return int32(n) == int32(int8(n))
}

func (w *window) putPrefixes(mods isa.Mods) (at int) {
	for i, prefix := range [...]byte{0xf0, 0xf3, 0xf2, 0x64, 0x65} {
		if mods&(isa.Lock<<i) != 0 {
			at = w.put(at, prefix)
		}
	}
	return at
}

func (w *window) putVEX(at int, e *isa.Encoding, in *isa.Inst, rex byte) int {
	last := 15<<3 | byte(e.Prefix)
	if e.VEXSlot != isa.NoSlot {
		last ^= byte(e.VEXRegister(in)&15) << 3
	}
	if in.Size&e.Sizes == 32 || e.Bits&isa.Long != 0 {
		last |= 4
	}
	if e.Map == isa.Map0F && rex&(rexW|rexX|rexB) == 0 {
		return w.put(w.put(at, 0xc5), ^rex&rexR<<5|last)
	}
	return w.put(w.put(w.put(at, 0xc4), ^rex<<5|byte(e.Map)), rex&rexW<<4|last)
}

// putAddress writes the ModRM byte, the SIB byte and the displacement of a memory operand.
func (w *window) putAddress(at int, modRM byte, in *isa.Inst) int {
	const sibFollows, noIndex, noBase = 4, 4 << 3, 5
	disp := int64(in.Disp)
	if isRelative(in.RefKind) {
		return w.putInt(w.put(at, modRM|noBase), disp, 4)
	}
	base, index := in.Regs[isa.RM], in.Regs[isa.Index]
	sib := byte(noIndex)
	if index != 0 {
		sib = in.Scale<<6 | byte(index&7)<<3
	}
	if base == 0 {
		return w.putInt(w.put(w.put(at, modRM|sibFollows), sib|noBase), disp, 4)
	}
	low, width := byte(base&7), 0
	if in.RefKind != isa.NoRef || disp != int64(int8(disp)) {
		modRM, width = modRM|0x80, 4
	} else if disp != 0 || low == noBase {
		modRM, width = modRM|0x40, 1
	}
	if index != 0 || low == sibFollows {
		return w.putInt(w.put(w.put(at, modRM|sibFollows), sib|low), disp, width)
	}
	return w.putInt(w.put(at, modRM|low), disp, width)
}

// isRelative reports whether an address with such a reference counts from rip.
func isRelative(kind isa.RefKind) bool { return kind > isa.RefSlot && kind != isa.RefTLSOffset }

// nops holds the recommended no-operation of each length.
var nops = [...]string{
	"", "\x90", "\x66\x90", "\x0f\x1f\x00", "\x0f\x1f\x40\x00", "\x0f\x1f\x44\x00\x00", "\x66\x0f\x1f\x44\x00\x00",
	"\x0f\x1f\x80\x00\x00\x00\x00", "\x0f\x1f\x84\x00\x00\x00\x00\x00", "\x66\x0f\x1f\x84\x00\x00\x00\x00\x00",
	"\x66\x2e\x0f\x1f\x84\x00\x00\x00\x00\x00",
}

// Nops appends n bytes of instructions that do nothing.
func Nops(text []byte, n int) []byte {
	for n > 0 {
		length := min(n, len(nops)-1)
		text, n = append(text, nops[length]...), n-length
	}
	return text
}
