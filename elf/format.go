// Package elf writes and reads relocatable x86-64 ELF objects, and links them into executables and
// shared libraries. Of mlirc it imports only internal/obj.
package elf

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"

	"mlirc/internal/obj"
)

var le = binary.LittleEndian

// The sizes of ELF's records.
const (
	fileHeaderSize    = 64
	sectionHeaderSize = 64
	segmentHeaderSize = 56
	symbolSize        = 24
	relocSize         = 24
	dynamicEntrySize  = 16
)

const (
	bindUnique  elf.SymBind     = 10         // STB_GNU_UNIQUE
	flagExclude elf.SectionFlag = 0x80000000 // SHF_EXCLUDE
	groupComdat                 = 1          // GRP_COMDAT
)

func alignUp(n, align int64) int64 {
	align = max(align, 1)
	return (n + align - 1) &^ (align - 1)
}

// A fileHeader is the part of the ELF header that varies.
type fileHeader struct {
	kind                       elf.Type
	usesGNU                    bool // ifuncs and retained sections are extensions
	entry                      int64
	segments                   int
	sectionTable               int64
	sections, sectionNameIndex int
}

func (h *fileHeader) append(b []byte) []byte {
	var abi elf.OSABI
	if h.usesGNU {
		abi = elf.ELFOSABI_LINUX
	}
	b = append(b, elf.ELFMAG...)
	b = append(b, byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB), byte(elf.EV_CURRENT), byte(abi), 0, 0, 0, 0, 0, 0, 0, 0)
	b = le.AppendUint16(b, uint16(h.kind))
	b = le.AppendUint16(b, uint16(elf.EM_X86_64))
	b = le.AppendUint32(b, uint32(elf.EV_CURRENT))
	b = le.AppendUint64(b, uint64(h.entry))
	hasSegments := min(h.segments, 1)
	b = le.AppendUint64(b, uint64(hasSegments*fileHeaderSize))
	b = le.AppendUint64(b, uint64(h.sectionTable))
	b = le.AppendUint32(b, 0)
	count, names := h.sections, h.sectionNameIndex
	if count >= int(elf.SHN_LORESERVE) {
		count = 0
	}
	if names >= int(elf.SHN_LORESERVE) {
		names = int(elf.SHN_XINDEX)
	}
	for _, field := range [...]int{fileHeaderSize, hasSegments * segmentHeaderSize, h.segments, sectionHeaderSize, count, names} {
		b = le.AppendUint16(b, uint16(field))
	}
	return b
}

// nullSection returns section 0, which holds the counts that are too large for the ELF header.
func (h *fileHeader) nullSection() (null sectionHeader) {
	if h.sections >= int(elf.SHN_LORESERVE) {
		null.size = int64(h.sections)
	}
	if h.sectionNameIndex >= int(elf.SHN_LORESERVE) {
		null.link = uint32(h.sectionNameIndex)
	}
	return null
}

type sectionHeader struct {
	name                  uint32
	kind                  elf.SectionType
	flags                 elf.SectionFlag
	address, offset, size int64
	link, info            uint32
	align, entrySize      int64
}

func (h *sectionHeader) append(b []byte) []byte {
	b = le.AppendUint64(b, uint64(h.name)|uint64(h.kind)<<32)
	for _, field := range [...]int64{int64(h.flags), h.address, h.offset, h.size, int64(h.link) | int64(h.info)<<32, h.align, h.entrySize} {
		b = le.AppendUint64(b, uint64(field))
	}
	return b
}

func decodeSectionHeader(b []byte) sectionHeader {
	word := func(at int) int64 { return int64(le.Uint64(b[at:])) }
	return sectionHeader{
		name: le.Uint32(b), kind: elf.SectionType(le.Uint32(b[4:])), flags: elf.SectionFlag(word(8)),
		address: word(16), offset: word(24), size: word(32),
		link: le.Uint32(b[40:]), info: le.Uint32(b[44:]), align: word(48), entrySize: word(56),
	}
}

func appendSymbol(b []byte, name uint32, s *obj.Symbol, section elf.SectionIndex) []byte {
	b = le.AppendUint64(b, uint64(name)|uint64(elf.ST_INFO(s.Bind, s.Type))<<32|uint64(s.Visibility)<<40|uint64(section)<<48)
	b = le.AppendUint64(b, uint64(s.Value))
	return le.AppendUint64(b, uint64(s.Size))
}

// decodeSymbol leaves the symbol's name and section to the caller.
func decodeSymbol(b []byte) (name uint32, s obj.Symbol, section elf.SectionIndex) {
	s = obj.Symbol{
		Bind: elf.ST_BIND(b[4]), Type: elf.ST_TYPE(b[4]), Visibility: elf.ST_VISIBILITY(b[5]),
		Value: int64(le.Uint64(b[8:])), Size: int64(le.Uint64(b[16:])),
	}
	return le.Uint32(b), s, elf.SectionIndex(le.Uint16(b[6:]))
}

func appendReloc(b []byte, offset int64, symbol uint32, kind elf.R_X86_64, addend int64) []byte {
	b = le.AppendUint64(b, uint64(offset))
	b = le.AppendUint64(b, uint64(kind)|uint64(symbol)<<32)
	return le.AppendUint64(b, uint64(addend))
}

// A stringTable is the contents of a string section, which starts with the empty string.
type stringTable []byte

func newStringTable(capacity int) stringTable { return make([]byte, 1, capacity+1) }

func (t *stringTable) add(s string) uint32 {
	if s == "" {
		return 0
	}
	at := len(*t)
	*t = append(append(*t, s...), 0)
	return uint32(at)
}

// at returns the string at an offset, or nothing if there is no such string.
func (t stringTable) at(offset uint32) []byte {
	if int(offset) >= len(t) {
		return nil
	}
	text, _, _ := bytes.Cut(t[offset:], []byte{0})
	return text
}

// A parsedFile is an ELF file whose section headers are known to lie within it.
type parsedFile struct {
	data     []byte
	kind     elf.Type
	sections []sectionHeader
	names    stringTable
}

func isELF(data []byte) bool { return bytes.HasPrefix(data, []byte(elf.ELFMAG)) }

func parseFile(data []byte) (*parsedFile, error) {
	switch {
	case !isELF(data):
		return nil, errors.New("not an ELF file")
	case len(data) < fileHeaderSize:
		return nil, errors.New("the ELF header is truncated")
	case elf.Class(data[elf.EI_CLASS]) != elf.ELFCLASS64 || elf.Data(data[elf.EI_DATA]) != elf.ELFDATA2LSB ||
		elf.Machine(le.Uint16(data[18:])) != elf.EM_X86_64:
		return nil, errors.New("not built for x86-64")
	}
	f := &parsedFile{data: data, kind: elf.Type(le.Uint16(data[16:]))}
	table := int64(le.Uint64(data[40:]))
	if table == 0 || le.Uint16(data[58:]) != sectionHeaderSize || !f.holds(table, sectionHeaderSize) {
		return nil, errors.New("the section table is missing or truncated")
	}
	null := decodeSectionHeader(data[table:])
	count, names := int64(le.Uint16(data[60:])), uint32(le.Uint16(data[62:]))
	if count == 0 {
		count = null.size
	}
	if names == uint32(elf.SHN_XINDEX) {
		names = null.link
	}
	if count > (int64(len(data))-table)/sectionHeaderSize || int64(names) >= count {
		return nil, errors.New("the section table is truncated")
	}
	f.sections = make([]sectionHeader, count)
	for i := 1; i < len(f.sections); i++ {
		h := decodeSectionHeader(data[table+int64(i)*sectionHeaderSize:])
		if h.size < 0 || h.kind != elf.SHT_NOBITS && !f.holds(h.offset, h.size) {
			return nil, fmt.Errorf("section %d lies outside the file", i)
		}
		f.sections[i] = h
	}
	f.names = f.contents(names)
	return f, nil
}

func (f *parsedFile) holds(offset, size int64) bool {
	return offset >= 0 && size >= 0 && size <= int64(len(f.data))-offset
}

// contents returns a section's bytes, or nothing if it has none or does not exist.
func (f *parsedFile) contents(index uint32) []byte {
	if int(index) >= len(f.sections) || f.sections[index].kind == elf.SHT_NOBITS {
		return nil
	}
	h := &f.sections[index]
	return f.data[h.offset : h.offset+h.size : h.offset+h.size]
}

// find returns the index of the first section of a kind, or 0.
func (f *parsedFile) find(kind elf.SectionType) uint32 {
	for i := range f.sections {
		if f.sections[i].kind == kind {
			return uint32(i)
		}
	}
	return 0
}
