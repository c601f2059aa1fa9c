package elf

import (
	"debug/elf"
	"strings"

	"mlirc/internal/obj"
)

func (l *linker) bytesOf(image []byte, s *section) []byte {
	at := s.output.offset + s.address - s.output.address
	return image[at : at+s.Size : at+s.Size]
}

// write returns the file: the sections, then the symbols that debuggers read, then the section table.
func (l *linker) write() []byte {
	symbols, names, locals := l.encodeSymbolTable()
	sectionNames := newStringTable(16 * len(l.outputs))
	headers := make([]sectionHeader, 1, len(l.outputs)+4)
	for _, o := range l.outputs {
		h := o.sectionHeader
		h.name = sectionNames.add(o.name)
		l.linkTable(&h)
		headers = append(headers, h)
	}
	end, first := alignUp(l.fileSize, 8), len(headers)
	headers = append(headers,
		sectionHeader{name: sectionNames.add(".symtab"), kind: elf.SHT_SYMTAB, link: uint32(first + 1), info: locals, align: 8, entrySize: symbolSize},
		sectionHeader{name: sectionNames.add(".strtab"), kind: elf.SHT_STRTAB, align: 1},
		sectionHeader{name: sectionNames.add(".shstrtab"), kind: elf.SHT_STRTAB, align: 1})
	trailers := [...][]byte{symbols, names, sectionNames}
	for i, data := range trailers {
		headers[first+i].offset, headers[first+i].size = end, int64(len(data))
		end += int64(len(data))
	}
	header := fileHeader{
		kind: elf.ET_DYN, usesGNU: l.usesGNU, segments: len(l.segments),
		sectionTable: alignUp(end, 8), sections: len(headers), sectionNameIndex: len(headers) - 1,
	}
	if entry := l.globals[entryName]; entry != nil && l.Kind != Shared {
		header.entry = l.address(entry)
	}
	image := make([]byte, header.sectionTable, header.sectionTable+int64(len(headers))*sectionHeaderSize)
	l.appendSegments(header.append(image[:0]))
	for _, o := range l.outputs {
		l.writeSection(image, o)
	}
	l.writeSlotsAndStubs(image)
	l.writeDynamicTables(image)
	if l.frameIndex != nil {
		l.writeFrameIndex(image)
	}
	for i, data := range trailers {
		copy(image[headers[first+i].offset:], data)
	}
	for i := range headers {
		image = headers[i].append(image)
	}
	return image
}

// linkTable names the table that one of the loader's tables depends on.
func (l *linker) linkTable(h *sectionHeader) {
	switch h.kind {
	case elf.SHT_GNU_HASH, elf.SHT_GNU_VERSYM, elf.SHT_RELA:
		h.link = uint32(l.dynsym.output.index)
	case elf.SHT_DYNSYM:
		h.link, h.info = uint32(l.dynstr.output.index), 1
	case elf.SHT_GNU_VERNEED:
		h.link, h.info = uint32(l.dynstr.output.index), uint32(l.versionedCount)
	case elf.SHT_DYNAMIC:
		h.link = uint32(l.dynstr.output.index)
	}
}

func (l *linker) appendSegments(out []byte) {
	for _, s := range l.segments {
		out = appendWords(out, uint32(s.kind), uint32(s.flags))
		for _, field := range [...]int64{s.address - l.base, s.address, s.address, s.fileSize, s.memorySize, s.align} {
			out = le.AppendUint64(out, uint64(field))
		}
	}
}

func (l *linker) writeSection(image []byte, o *outputSection) {
	if o.kind == elf.SHT_NOBITS {
		return
	}
	const trap = 0xcc
	filled := o.address
	for _, s := range o.members {
		for ; o.rank == rankCode && filled < s.address; filled++ {
			image[filled-l.base] = trap
		}
		filled = s.address + s.Size
		out := l.bytesOf(image, s)
		if copy(out, s.Data); s.Flags&elf.SHF_ALLOC == 0 {
			l.relocateDebug(out, s)
		} else {
			l.relocate(out, s)
		}
	}
}

func (l *linker) encodeSymbolTable() (table []byte, names stringTable, locals uint32) {
	count := 1
	for _, f := range l.files {
		count += len(f.symbols)
	}
	table, names = make([]byte, symbolSize, count*symbolSize), newStringTable(16*count)
	add := func(s *symbol, bind elf.SymBind) {
		isPresent := s.Section == obj.Absolute || s.isDynamic || s.section != nil && s.section.output != nil
		if isPresent && s.Name != "" && s.Type != elf.STT_SECTION && !strings.HasPrefix(s.Name, ".L") {
			final, section := l.finalSymbol(s)
			final.Bind = bind
			l.usesGNU = l.usesGNU || s.Type == elf.STT_GNU_IFUNC || bind == bindUnique
			table = appendSymbol(table, names.add(s.Name), &final, section)
		}
	}
	for _, f := range l.files {
		for _, s := range f.symbols {
			if s.Bind == elf.STB_LOCAL {
				add(s, elf.STB_LOCAL)
			}
		}
	}
	isHidden := func(s *symbol) bool { return s.isDefined() && !s.isVisible() }
	for _, s := range l.ordered {
		if isHidden(s) {
			add(s, elf.STB_LOCAL)
		}
	}
	locals = uint32(len(table) / symbolSize)
	for _, s := range l.ordered {
		if !isHidden(s) {
			add(s, s.Bind)
		}
	}
	return table, names, locals
}
