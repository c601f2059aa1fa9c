package x64

// The .cfi directives. Each procedure gets a CIE and an FDE of its own in .eh_frame. Outside a
// procedure, as in inline assembly, they are read and dropped.

import (
	"encoding/binary"

	"mlirc/internal/isa"
)

// DWARF's call frame instructions.
const (
	cfaAdvance4      = 0x04
	cfaRestore       = 0x06
	cfaUndefined     = 0x07
	cfaSameValue     = 0x08
	cfaRegister      = 0x09
	cfaRememberState = 0x0a
	cfaRestoreState  = 0x0b
	cfaDefine        = 0x0c
	cfaDefineBase    = 0x0d
	cfaDefineOffset  = 0x0e
	cfaOffsetSigned  = 0x11
)

// commonEntry is a CIE that says: addresses are relative and of 4 bytes, data is aligned to -8, the
// frame is at rsp+8, and the return address lies just under it.
const commonEntry = "\x14\x00\x00\x00" + "\x00\x00\x00\x00" + "\x01zR\x00\x01\x78\x10\x01\x1b" + "\x0c\x07\x08\x90\x01\x00\x00"

var dwarfNumbers = [16]byte{0, 2, 1, 3, 7, 6, 4, 5, 8, 9, 10, 11, 12, 13, 14, 15}

type frameState struct {
	open       bool
	start      *symbol
	reached    int64 // the offset that the program has advanced to
	offset     int64 // of the canonical frame address
	remembered []int64
	program    []byte
}

func (a *assembler) frameDirective(name string, in *scanner) {
	f := &a.frame
	if name == ".cfi_startproc" {
		*f = frameState{open: true, start: a.here(), reached: a.offset(), offset: 8}
		return
	}
	if !f.open {
		in.rest = ""
		return
	}
	if f.start.Section != a.current {
		fail("a procedure must stay in one section")
	}
	if name == ".cfi_endproc" {
		a.endProcedure()
		return
	}
	if distance := a.offset() - f.reached; distance > 0 {
		f.program, f.reached = binary.LittleEndian.AppendUint32(append(f.program, cfaAdvance4), uint32(distance)), a.offset()
	}
	switch name {
	case ".cfi_def_cfa":
		f.program, f.offset = append(f.program, cfaDefine, a.dwarfRegister(in)), a.optional(in, 0)
		f.program = binary.AppendUvarint(f.program, uint64(f.offset))
	case ".cfi_def_cfa_offset":
		f.offset = 0
		fallthrough
	case ".cfi_adjust_cfa_offset":
		f.offset += a.constant(in)
		f.program = binary.AppendUvarint(append(f.program, cfaDefineOffset), uint64(f.offset))
	case ".cfi_def_cfa_register":
		f.program = append(f.program, cfaDefineBase, a.dwarfRegister(in))
	case ".cfi_offset":
		f.program = appendSLEB(append(f.program, cfaOffsetSigned, a.dwarfRegister(in)), a.optional(in, 0)/-8)
	case ".cfi_rel_offset":
		f.program = appendSLEB(append(f.program, cfaOffsetSigned, a.dwarfRegister(in)), (a.optional(in, 0)-f.offset)/-8)
	case ".cfi_restore":
		f.program = append(f.program, cfaRestore, a.dwarfRegister(in))
	case ".cfi_undefined":
		f.program = append(f.program, cfaUndefined, a.dwarfRegister(in))
	case ".cfi_same_value":
		f.program = append(f.program, cfaSameValue, a.dwarfRegister(in))
	case ".cfi_register":
		f.program = append(f.program, cfaRegister, a.dwarfRegister(in))
		in.expect(",")
		f.program = append(f.program, a.dwarfRegister(in))
	case ".cfi_remember_state":
		f.program, f.remembered = append(f.program, cfaRememberState), append(f.remembered, f.offset)
	case ".cfi_restore_state":
		last := len(f.remembered) - 1
		if last < 0 {
			fail("no state was remembered")
		}
		f.program, f.offset, f.remembered = append(f.program, cfaRestoreState), f.remembered[last], f.remembered[:last]
	case ".cfi_escape":
		in.list(func() { f.program = append(f.program, byte(a.constant(in))) })
	default:
		fail("the directive %s is not supported", name)
	}
}

func (a *assembler) dwarfRegister(in *scanner) byte {
	if !in.accept("%") && (in.atEnd() || isDigit(in.rest[0])) {
		return byte(a.constant(in) & 0x7f)
	}
	switch r := in.register(); {
	case r.reg == rip:
		return 16
	case r.reg >= isa.XMM0:
		return 17 + byte(r.reg&15)
	default:
		return dwarfNumbers[r.reg&15]
	}
}

func (a *assembler) endProcedure() {
	f := &a.frame
	f.open = false
	size, current, previous := a.offset()-f.start.Value, a.current, a.previous
	a.enterSection(defaultSection(".eh_frame"))
	a.align(8, 0, 8)
	const header = 17 // length, CIE pointer, start, size, and the length of the augmentation
	padding := -(header + len(f.program)) & 7
	a.emit([]byte(commonEntry)...)
	a.emitValue(value{n: int64(header - 4 + len(f.program) + padding)}, 4)
	a.emitValue(value{n: int64(len(commonEntry) + 4)}, 4)
	a.emitValue(value{symbol: f.start, minus: a.here()}, 4)
	a.emitValue(value{n: size}, 4)
	a.emit(0)
	a.emit(append(f.program, make([]byte, padding)...)...)
	a.current, a.previous = current, previous
}
