package elf

// Relocations are computed and relaxed as the x86-64 psABI lays down.

import (
	"bytes"
	"debug/elf"
	"fmt"

	"mlirc/internal/obj"
)

// A relocForm says what field a type of relocation fills. An unknown type has no size.
type relocForm struct {
	size          uint8
	fit           fieldFit
	isThreadLocal bool
}

type fieldFit uint8

const (
	signed fieldFit = iota
	unsigned
	signedOrUnsigned
)

var relocForms = [...]relocForm{
	elf.R_X86_64_64: {size: 8}, elf.R_X86_64_32S: {size: 4}, elf.R_X86_64_32: {size: 4, fit: unsigned},
	elf.R_X86_64_16: {size: 2, fit: signedOrUnsigned}, elf.R_X86_64_8: {size: 1, fit: signedOrUnsigned},
	elf.R_X86_64_PC64: {size: 8}, elf.R_X86_64_PC32: {size: 4}, elf.R_X86_64_PC16: {size: 2}, elf.R_X86_64_PC8: {size: 1},
	elf.R_X86_64_PLT32: {size: 4}, elf.R_X86_64_PLTOFF64: {size: 8},
	elf.R_X86_64_GOTPCREL: {size: 4}, elf.R_X86_64_GOTPCRELX: {size: 4}, elf.R_X86_64_REX_GOTPCRELX: {size: 4},
	elf.R_X86_64_GOTPCREL64: {size: 8}, elf.R_X86_64_GOT32: {size: 4}, elf.R_X86_64_GOT64: {size: 8},
	elf.R_X86_64_GOTPC32: {size: 4}, elf.R_X86_64_GOTPC64: {size: 8}, elf.R_X86_64_GOTOFF64: {size: 8},
	elf.R_X86_64_SIZE32: {size: 4, fit: unsigned}, elf.R_X86_64_SIZE64: {size: 8},
	elf.R_X86_64_TLSGD: {size: 4, isThreadLocal: true}, elf.R_X86_64_TLSLD: {size: 4, isThreadLocal: true},
	elf.R_X86_64_DTPOFF32: {size: 4, isThreadLocal: true}, elf.R_X86_64_DTPOFF64: {size: 8, isThreadLocal: true},
	elf.R_X86_64_TPOFF32: {size: 4, isThreadLocal: true}, elf.R_X86_64_TPOFF64: {size: 8, isThreadLocal: true},
	elf.R_X86_64_GOTTPOFF: {size: 4, isThreadLocal: true},
}

func formOf(kind elf.R_X86_64) relocForm {
	if uint(kind) >= uint(len(relocForms)) {
		return relocForm{}
	}
	return relocForms[kind]
}

func (f relocForm) holds(value int64) bool {
	bits := 8 * f.size
	fitsSigned, fitsUnsigned := value>>(bits-1) == value>>63, uint64(value)>>bits == 0
	return fitsSigned && f.fit != unsigned || fitsUnsigned && f.fit != signed
}

// put fills a relocation's field in out, the bytes of its section.
func (l *linker) put(out []byte, in *section, r *obj.Reloc, at, value int64) {
	form := formOf(r.Type)
	switch {
	case at+int64(form.size) > int64(len(out)):
		l.relocError(in, r, "runs past the end of its section")
	case !form.holds(value):
		l.relocError(in, r, fmt.Sprintf("is out of range: %#x does not fit in %d bits", value, 8*form.size))
	case form.size == 4:
		le.PutUint32(out[at:], uint32(value))
	default:
		for i := range int64(form.size) {
			out[at+i] = byte(value >> (8 * i))
		}
	}
}

// blockOffset returns the place of s in its own module's thread-local block.
func (l *linker) blockOffset(s *symbol) int64 {
	if s == nil || s.section == nil {
		return 0
	}
	return l.address(s) - l.tls.address
}

// threadOffset returns the distance of an executable's variable from the thread pointer.
func (l *linker) threadOffset(s *symbol) int64 {
	return l.blockOffset(s) - alignUp(l.tls.memorySize, l.tls.align)
}

func (l *linker) branchTarget(s *symbol) int64 {
	if s.stub != 0 {
		return l.stubAddress(s)
	}
	return l.address(s)
}

func (l *linker) relocate(out []byte, in *section) {
	for i := 0; i < len(in.Relocs); i++ {
		r := &in.Relocs[i]
		s, at := in.file.symbols[r.Symbol], r.Offset-in.origin
		place := in.address + at
		var value int64
		switch r.Type {
		case elf.R_X86_64_NONE:
			continue
		case elf.R_X86_64_64, elf.R_X86_64_32, elf.R_X86_64_32S, elf.R_X86_64_16, elf.R_X86_64_8:
			value = l.address(s)
		case elf.R_X86_64_PC64, elf.R_X86_64_PC32, elf.R_X86_64_PC16, elf.R_X86_64_PC8:
			value = l.address(s) - place
		case elf.R_X86_64_PLT32:
			value = l.branchTarget(s) - place
		case elf.R_X86_64_PLTOFF64:
			value = l.branchTarget(s) - l.got.address
		case elf.R_X86_64_GOTPCRELX, elf.R_X86_64_REX_GOTPCRELX:
			if l.canRelax(in, r, s) {
				shift := relaxLoad(out[at-2:])
				at, value = at+shift, l.address(s)-place-shift
				break
			}
			fallthrough
		case elf.R_X86_64_GOTPCREL, elf.R_X86_64_GOTPCREL64:
			value = l.slotAddress(s.got) - place
		case elf.R_X86_64_GOT32, elf.R_X86_64_GOT64:
			value = l.slotAddress(s.got) - l.got.address
		case elf.R_X86_64_GOTPC32, elf.R_X86_64_GOTPC64:
			value = l.got.address - place
		case elf.R_X86_64_GOTOFF64:
			value = l.address(s) - l.got.address
		case elf.R_X86_64_SIZE32, elf.R_X86_64_SIZE64:
			if value = s.Size; s.imported != nil {
				value = s.definition.Size
			}
		default:
			if l.relocateThreadLocal(out, in, r, s); l.dropsCall(r.Type) {
				i++
			}
			continue
		}
		l.put(out, in, r, at, value+r.Addend)
	}
}

// The bytes that relaxation reads and writes.
const (
	opLoad, opLEA, opAdd     = 0x8b, 0x8d, 0x03
	opIndirect               = 0xff
	callThroughRIP           = 0x15
	jumpThroughRIP           = 0x25
	opCall, opJump, opNop    = 0xe8, 0xe9, 0x90
	addressPrefix            = 0x67
	opMoveImmediate          = 0xc7
	opAddImmediate           = 0x81
	rexW, rexR, rexB         = 0x48, 0x04, 0x01
	toEndOfField             = -4
	loadThreadPointer        = "\x64\x48\x8b\x04\x25\x00\x00\x00\x00" // mov %fs:0, %rax
	generalDynamicStart      = "\x66\x48\x8d\x3d"                     // data16 lea x(%rip), %rdi
	localDynamicStart        = "\x48\x8d\x3d"                         // lea x(%rip), %rdi
	generalDynamicSize       = 16
	generalDynamicCallOffset = 8 // from the first field to the second
)

// opcodeBefore returns the n bytes before a relocation's field, if it and they lie in the section.
func opcodeBefore(in *section, r *obj.Reloc, n int64) []byte {
	if at := r.Offset - in.origin; at >= n && at+4 <= int64(len(in.Data)) {
		return in.Data[at-n : at]
	}
	return nil
}

// canRelax reports whether an instruction that reads an address from the table can compute it instead.
func (l *linker) canRelax(in *section, r *obj.Reloc, s *symbol) bool {
	op := opcodeBefore(in, r, 2)
	return op != nil && r.Addend == toEndOfField && s.section != nil && s.imported == nil && !l.isPreemptible(s) &&
		s.section.Size < hugeSection &&
		(op[0] == opLoad || op[0] == opIndirect && r.Type == elf.R_X86_64_GOTPCRELX && (op[1] == callThroughRIP || op[1] == jumpThroughRIP))
}

// relaxLoad rewrites an instruction from its opcode on, and returns how far its field has moved.
func relaxLoad(code []byte) int64 {
	switch {
	case code[0] == opLoad:
		code[0] = opLEA
	case code[1] == callThroughRIP:
		code[0], code[1] = addressPrefix, opCall
	default:
		code[0], code[5] = opJump, opNop
		return -1
	}
	return 0
}

// canRelaxThreadOffset reports whether a mov or add can take a variable's offset as an immediate.
func (l *linker) canRelaxThreadOffset(in *section, r *obj.Reloc, s *symbol) bool {
	op := opcodeBefore(in, r, 3)
	return op != nil && r.Addend == toEndOfField && l.Kind != Shared && !l.isPreemptible(s) &&
		op[0]&^rexR == rexW && (op[1] == opLoad || op[1] == opAdd)
}

func (l *linker) relocateThreadLocal(out []byte, in *section, r *obj.Reloc, s *symbol) {
	at := r.Offset - in.origin
	place := in.address + at
	switch {
	case l.dropsCall(r.Type):
		if !l.relaxDynamicAccess(out, in, r, s) {
			l.relocError(in, r, "is not in the instruction sequence that the ABI requires")
		}
	case r.Type == elf.R_X86_64_TLSGD:
		l.put(out, in, r, at, l.slotAddress(s.threadPair)+r.Addend-place)
	case r.Type == elf.R_X86_64_TLSLD:
		l.put(out, in, r, at, l.slotAddress(l.moduleSlot)+r.Addend-place)
	case r.Type == elf.R_X86_64_GOTTPOFF && l.canRelaxThreadOffset(in, r, s):
		op := out[at-3 : at]
		if op[0] != rexW {
			op[0] = rexW | rexB
		}
		if op[1] == opLoad {
			op[1] = opMoveImmediate
		} else {
			op[1] = opAddImmediate
		}
		op[2] = 0xc0 | op[2]>>3&7
		l.put(out, in, r, at, l.threadOffset(s))
	case r.Type == elf.R_X86_64_GOTTPOFF:
		l.put(out, in, r, at, l.slotAddress(s.threadOffset)+r.Addend-place)
	case l.Kind == Shared:
		l.put(out, in, r, at, l.blockOffset(s)+r.Addend)
	default: // In an executable the block's address has become the thread pointer.
		l.put(out, in, r, at, l.threadOffset(s)+r.Addend)
	}
}

// relaxDynamicAccess replaces a call of __tls_get_addr, direct or through the table, in an executable.
func (l *linker) relaxDynamicAccess(out []byte, in *section, r *obj.Reloc, s *symbol) bool {
	at := r.Offset - in.origin
	if r.Type == elf.R_X86_64_TLSLD {
		start := at - int64(len(localDynamicStart))
		if string(opcodeBefore(in, r, at-start)) != localDynamicStart {
			return false
		}
		padding := "\x66\x66\x66"
		if bytes.HasPrefix(out[at+4:], []byte{opIndirect, callThroughRIP}) {
			padding += "\x66"
		} else if !bytes.HasPrefix(out[at+4:], []byte{opCall}) {
			return false
		}
		return copy(out[start:], padding+loadThreadPointer) == len(padding)+len(loadThreadPointer)
	}
	start := at - int64(len(generalDynamicStart))
	if string(opcodeBefore(in, r, at-start)) != generalDynamicStart || start+generalDynamicSize > int64(len(out)) {
		return false
	}
	if field := at + generalDynamicCallOffset; l.isPreemptible(s) {
		copy(out[start:], loadThreadPointer+"\x48\x03\x05") // add x(%rip), %rax
		l.put(out, in, r, field, l.slotAddress(s.threadOffset)+toEndOfField-in.address-field)
	} else {
		copy(out[start:], loadThreadPointer+"\x48\x8d\x80") // lea x(%rax), %rax
		l.put(out, in, r, field, l.threadOffset(s)+r.Addend-toEndOfField)
	}
	return true
}

// relocateDebug fills in a section that is not loaded. What was dropped gets an address that
// debuggers ignore.
func (l *linker) relocateDebug(out []byte, in *section) {
	tombstone := int64(0)
	if in.Name == ".debug_ranges" || in.Name == ".debug_loc" {
		tombstone = 1 // there a pair of zeros ends the list
	}
	for i := range in.Relocs {
		r := &in.Relocs[i]
		s := in.file.symbols[r.Symbol]
		value := l.address(s) + r.Addend
		if s.isThreadLocal() {
			value = l.blockOffset(s) + r.Addend
		}
		// A definition that lost to another file's is not what this file's information describes.
		isReplaced := s.file != in.file && s.Type == elf.STT_FUNC && in.file.Symbols[r.Symbol].Section >= 0
		if isReplaced || s.Section != obj.Absolute && (s.section == nil || s.section.output == nil) {
			value = tombstone
		}
		if formOf(r.Type).size != 0 {
			l.put(out, in, r, r.Offset, value)
		}
	}
}
