package dwarf

// Debugging information entries. An entry encodes its attributes as they are added; references to
// other entries and to addresses are filled in when the tree is written.

import (
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"strings"

	"mlirc/internal/debuginfo"
	"mlirc/internal/obj"
)

type form byte

const (
	formAddress    form = 0x01
	formString     form = 0x08
	formSigned     form = 0x0d
	formUnsigned   form = 0x0f
	formReference  form = 0x13
	formOffset     form = 0x17
	formExpression form = 0x18
	formPresent    form = 0x19
)

type entry struct {
	tag               dwarf.Tag
	shape             []byte // its attributes and their forms, as an abbreviation lists them
	data              []byte
	links             []link
	first, last, next *entry
	position          uint32

	shapeRoom [24]byte
	dataRoom  [32]byte
	linkRoom  [1]link
}

// A link is a place in an entry's data that refers to another entry, or else needs a relocation.
type link struct {
	offset uint32
	kind   elf.R_X86_64
	entry  *entry
	to     address
}

// newEntry returns an entry at the end of parent's children.
func (u *unit) newEntry(parent *entry, tag dwarf.Tag) *entry {
	if len(u.spare) == 0 {
		u.spare = make([]entry, 64)
	}
	e := &u.spare[0]
	u.spare = u.spare[1:]
	e.tag, e.shape, e.data, e.links = tag, e.shapeRoom[:0], e.dataRoom[:0], e.linkRoom[:0]
	if parent != nil {
		parent.adopt(e)
	}
	return e
}

func (e *entry) adopt(child *entry) {
	if e.last == nil {
		e.first = child
	} else {
		e.last.next = child
	}
	e.last = child
}

func (e *entry) add(attr dwarf.Attr, f form, data ...byte) {
	e.shape = append(binary.AppendUvarint(e.shape, uint64(attr)), byte(f))
	e.data = append(e.data, data...)
}

func (e *entry) number(attr dwarf.Attr, n uint64) {
	e.add(attr, formUnsigned)
	e.data = binary.AppendUvarint(e.data, n)
}

func (e *entry) signed(attr dwarf.Attr, n int64) {
	e.add(attr, formSigned)
	e.data = debuginfo.AppendSigned(e.data, n)
}

func (e *entry) flag(attr dwarf.Attr, isSet bool) {
	if isSet {
		e.add(attr, formPresent)
	}
}

// appendText appends s up to any zero byte in it, and a zero.
func appendText(out []byte, s string) []byte {
	s, _, _ = strings.Cut(s, "\x00")
	return append(append(out, s...), 0)
}

// text adds a string, unless it is empty.
func (e *entry) text(attr dwarf.Attr, s string) {
	if s != "" {
		e.add(attr, formString)
		e.data = appendText(e.data, s)
	}
}

func (e *entry) expression(attr dwarf.Attr, code []byte) {
	e.add(attr, formExpression)
	e.data = append(binary.AppendUvarint(e.data, uint64(len(code))), code...)
}

// reference adds a reference to another entry, unless that is nil.
func (e *entry) reference(attr dwarf.Attr, to *entry) {
	if to != nil {
		e.links = append(e.links, link{offset: uint32(len(e.data)), entry: to})
		e.add(attr, formReference, 0, 0, 0, 0)
	}
}

func (e *entry) address(attr dwarf.Attr, to address) {
	e.links = append(e.links, link{offset: uint32(len(e.data)), kind: elf.R_X86_64_64, to: to})
	e.add(attr, formAddress, 0, 0, 0, 0, 0, 0, 0, 0)
}

// offset adds a reference into another debug section.
func (e *entry) offset(attr dwarf.Attr, to address) {
	e.links = append(e.links, link{offset: uint32(len(e.data)), kind: elf.R_X86_64_32, to: to})
	e.add(attr, formOffset, 0, 0, 0, 0)
}

// writeEntries writes the tree to .debug_info, and its shapes to .debug_abbrev.
func (u *unit) writeEntries() {
	const compileUnit = 1
	info := &u.info
	info.word(0)
	info.half(version)
	info.bytes(compileUnit, addressSize)
	info.reference(elf.R_X86_64_32, u.abbreviations.end())
	codes := map[string]uint64{}
	var key []byte
	var references []link
	var parents []*entry
	for e := u.root; e != nil; {
		if key = append(binary.AppendUvarint(key[:0], uint64(e.tag)), 0); e.first != nil {
			key[len(key)-1] = 1
		}
		key = append(key, e.shape...)
		code := codes[string(key)]
		if code == 0 {
			code = uint64(len(codes) + 1)
			codes[string(key)] = code
			u.abbreviations.unsigned(code)
			u.abbreviations.bytes(append(key, 0, 0)...)
		}
		e.position = uint32(len(info.data))
		info.unsigned(code)
		for _, l := range e.links {
			if l.offset += uint32(len(info.data)); l.entry != nil {
				references = append(references, l)
			} else {
				info.relocs = append(info.relocs, obj.Reloc{Offset: int64(l.offset), Addend: l.to.offset, Symbol: l.to.symbol, Type: l.kind})
			}
		}
		if info.bytes(e.data...); e.first != nil {
			parents, e = append(parents, e), e.first
			continue
		}
		for e.next == nil && len(parents) > 0 {
			info.bytes(0)
			e, parents = parents[len(parents)-1], parents[:len(parents)-1]
		}
		e = e.next
	}
	u.abbreviations.bytes(0)
	for _, l := range references {
		binary.LittleEndian.PutUint32(info.data[l.offset:], l.entry.position)
	}
}
