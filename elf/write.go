package elf

import (
	"bufio"
	"bytes"
	"debug/elf"
	"io"

	"mlirc/internal/obj"
)

// Write writes o as a relocatable object file.
func Write(w io.Writer, o *obj.Object) error {
	writer := objectWriter{object: o, sectionNames: newStringTable(256), nameOffsets: map[string]uint32{}}
	writer.plan()
	return writer.write(w)
}

// An objectWriter numbers sections in this order: null, the groups, the object's own, their
// relocations, the stack note, and the tables of symbols and names.
type objectWriter struct {
	object       *obj.Object
	file         fileHeader
	parts        []filePart
	symbolIndex  []uint32
	sectionNames stringTable
	nameOffsets  map[string]uint32
}

type filePart struct {
	sectionHeader
	data   []byte
	relocs []obj.Reloc // encoded as they are written
}

const relocPrefix = ".rela"

// name interns a section name as the tail of its relocation section's name.
func (w *objectWriter) name(name string) uint32 {
	at, found := w.nameOffsets[name]
	if !found {
		at = w.sectionNames.add(relocPrefix+name) + uint32(len(relocPrefix))
		w.nameOffsets[name] = at
	}
	return at
}

func (w *objectWriter) index(s obj.SectionID) uint32 {
	return uint32(1 + len(w.object.Groups) + int(s))
}

func (w *objectWriter) add(name string, h sectionHeader, data []byte) {
	h.name, h.size = w.name(name), max(h.size, int64(len(data)))
	w.parts = append(w.parts, filePart{sectionHeader: h, data: data})
}

func (w *objectWriter) plan() {
	o := w.object
	relocIndex := make([]uint32, len(o.Sections))
	next := w.index(obj.SectionID(len(o.Sections)))
	for i := range o.Sections {
		if len(o.Sections[i].Relocs) > 0 {
			relocIndex[i] = next
			next++
		}
	}
	symbolTable := next + 1
	symbols := w.encodeSymbols()

	w.parts = make([]filePart, 1, symbolTable+4)
	grouped := make([]elf.SectionFlag, len(o.Sections))
	for _, group := range o.Groups {
		members := le.AppendUint32(make([]byte, 0, 4+8*len(group.Sections)), groupComdat)
		for _, s := range group.Sections {
			grouped[s] = elf.SHF_GROUP
			members = le.AppendUint32(members, w.index(s))
			if relocIndex[s] != 0 {
				members = le.AppendUint32(members, relocIndex[s])
			}
		}
		w.add(".group", sectionHeader{kind: elf.SHT_GROUP, link: symbolTable, info: w.symbolIndex[group.Signature], align: 4, entrySize: 4}, members)
	}
	for i := range o.Sections {
		s := &o.Sections[i]
		w.file.usesGNU = w.file.usesGNU || s.Flags&obj.Retain != 0
		w.add(s.Name, sectionHeader{kind: s.Type, flags: s.Flags | grouped[i], size: s.Size, align: s.Align, entrySize: s.EntrySize}, s.Data)
	}
	for i := range o.Sections {
		if relocs := o.Sections[i].Relocs; len(relocs) > 0 {
			target := w.index(obj.SectionID(i))
			w.parts = append(w.parts, filePart{relocs: relocs, sectionHeader: sectionHeader{
				name: w.parts[target].name - uint32(len(relocPrefix)), kind: elf.SHT_RELA, flags: elf.SHF_INFO_LINK | grouped[i],
				size: int64(len(relocs)) * relocSize, link: symbolTable, info: target, align: 8, entrySize: relocSize,
			}})
		}
	}
	note := sectionHeader{kind: elf.SHT_PROGBITS, align: 1}
	if o.ExecStack {
		note.flags = elf.SHF_EXECINSTR
	}
	w.add(stackNote, note, nil)
	w.add(".symtab", sectionHeader{kind: elf.SHT_SYMTAB, link: symbolTable + 1, info: symbols.locals, align: 8, entrySize: symbolSize}, symbols.table)
	w.add(".strtab", sectionHeader{kind: elf.SHT_STRTAB, align: 1}, symbols.names)
	if symbols.wideIndices != nil {
		w.add(".symtab_shndx", sectionHeader{kind: elf.SHT_SYMTAB_SHNDX, link: symbolTable, align: 4, entrySize: 4}, symbols.wideIndices)
	}
	w.name(".shstrtab")
	w.add(".shstrtab", sectionHeader{kind: elf.SHT_STRTAB, align: 1}, w.sectionNames)
	w.place()
}

func (w *objectWriter) place() {
	end := int64(fileHeaderSize)
	for i := 1; i < len(w.parts); i++ {
		part := &w.parts[i]
		part.offset = alignUp(end, min(part.align, 16))
		if part.kind != elf.SHT_NOBITS {
			end = part.offset + part.size
		}
	}
	w.file.kind, w.file.sectionTable = elf.ET_REL, alignUp(end, 8)
	w.file.sections, w.file.sectionNameIndex = len(w.parts), len(w.parts)-1
	w.parts[0].sectionHeader = w.file.nullSection()
}

type encodedSymbols struct {
	table       []byte
	names       stringTable
	wideIndices []byte // present only if some section number does not fit a symbol
	locals      uint32
}

// encodeSymbols puts the local symbols first, as ELF requires.
func (w *objectWriter) encodeSymbols() encodedSymbols {
	symbols := w.object.Symbols
	length := 0
	for i := range symbols {
		length += len(symbols[i].Name) + 1
	}
	e := encodedSymbols{table: make([]byte, symbolSize, (len(symbols)+1)*symbolSize), names: newStringTable(length)}
	w.symbolIndex = make([]uint32, len(symbols))
	count := uint32(1)
	for _, local := range [...]bool{true, false} {
		e.locals = count
		for i := range symbols {
			s := &symbols[i]
			if (s.Bind == elf.STB_LOCAL) != local {
				continue
			}
			section, special := specialSection(s.Section)
			if !special {
				index := w.index(s.Section)
				if section = elf.SectionIndex(index); section >= elf.SHN_LORESERVE {
					if e.wideIndices == nil {
						e.wideIndices = make([]byte, 4*(len(symbols)+1))
					}
					le.PutUint32(e.wideIndices[4*count:], index)
					section = elf.SHN_XINDEX
				}
			}
			w.file.usesGNU = w.file.usesGNU || s.Type == elf.STT_GNU_IFUNC || s.Bind == bindUnique
			e.table = appendSymbol(e.table, e.names.add(s.Name), s, section)
			w.symbolIndex[i] = count
			count++
		}
	}
	return e
}

func specialSection(s obj.SectionID) (index elf.SectionIndex, special bool) {
	switch s {
	case obj.Absolute:
		return elf.SHN_ABS, true
	case obj.Common:
		return elf.SHN_COMMON, true
	}
	return elf.SHN_UNDEF, s == obj.Undefined
}

var zeros [4096]byte

// write relies on the buffer to keep the first error.
func (w *objectWriter) write(to io.Writer) error {
	size := int(w.file.sectionTable) + len(w.parts)*sectionHeaderSize
	if buffer, inMemory := to.(*bytes.Buffer); inMemory {
		buffer.Grow(size)
	}
	out := bufio.NewWriterSize(to, min(size, 64<<10))
	written := int64(0)
	emit := func(b []byte) {
		out.Write(b)
		written += int64(len(b))
	}
	padTo := func(offset int64) {
		for written < offset {
			emit(zeros[:min(offset-written, int64(len(zeros)))])
		}
	}
	scratch := make([]byte, 0, 128*relocSize)
	emit(w.file.append(scratch))
	for i := 1; i < len(w.parts); i++ {
		part := &w.parts[i]
		if part.kind == elf.SHT_NOBITS {
			continue
		}
		padTo(part.offset)
		encoded := scratch
		for _, r := range part.relocs {
			if encoded = appendReloc(encoded, r.Offset, w.symbolIndex[r.Symbol], r.Type, r.Addend); len(encoded) == cap(scratch) {
				emit(encoded)
				encoded = scratch
			}
		}
		emit(encoded)
		emit(part.data)
	}
	padTo(w.file.sectionTable)
	for i := range w.parts {
		emit(w.parts[i].append(scratch))
	}
	return out.Flush()
}
