package elf

// The output has three loaded segments, each starting a page: read-only data with the headers, code,
// and writable data, whose first pages become read-only once relocated. A loaded byte's offset in the
// file is its distance from the start of the image.

import (
	"cmp"
	"debug/elf"
	"slices"
	"strconv"
	"strings"

	"mlirc/internal/obj"
)

const (
	pageSize    = 4096
	hugeSection = 1 << 28 // zeros from this size on go last, so that the rest stays within reach
	maxFileSize = 1 << 33
)

type outputSection struct {
	sectionHeader
	name    string
	rank    rank
	index   elf.SectionIndex
	members []*section
}

// A rank orders the output sections.
type rank uint8

const (
	rankNotes rank = iota
	rankReadOnly
	rankCode
	rankThreadData
	rankThreadZeros
	rankRelro
	rankData
	rankZeros
	rankUnloaded
)

type segment struct {
	kind                                 elf.ProgType
	flags                                elf.ProgFlag
	address, fileSize, memorySize, align int64
}

func outputName(s *section) string {
	switch {
	case s.Flags&elf.SHF_ALLOC == 0:
		return s.Name
	case s.Flags&elf.SHF_TLS != 0 && s.Type == elf.SHT_NOBITS:
		return ".tbss"
	case s.Flags&elf.SHF_TLS != 0:
		return ".tdata"
	case hasStem(s.Name, ".gcc_except_table") && s.Flags&elf.SHF_WRITE == 0:
		return ".gcc_except_table"
	case !isCollectable(s.Name):
		for _, stem := range [...]string{".init_array", ".fini_array", ".preinit_array"} {
			if hasStem(s.Name, stem) {
				return stem
			}
		}
		return s.Name
	case s.Flags&elf.SHF_EXECINSTR != 0:
		return ".text"
	case s.Flags&elf.SHF_WRITE == 0:
		return ".rodata"
	case s.Type == elf.SHT_NOBITS:
		return ".bss"
	case hasStem(s.Name, ".data.rel.ro"):
		return ".data.rel.ro"
	}
	return ".data"
}

func (o *outputSection) classify() rank {
	switch {
	case o.flags&elf.SHF_ALLOC == 0:
		return rankUnloaded
	case o.flags&elf.SHF_TLS != 0 && o.kind == elf.SHT_NOBITS:
		return rankThreadZeros
	case o.flags&elf.SHF_TLS != 0:
		return rankThreadData
	case o.flags&elf.SHF_EXECINSTR != 0:
		return rankCode
	case o.flags&elf.SHF_WRITE == 0 && (o.kind == elf.SHT_NOTE || o.name == ".interp"):
		return rankNotes
	case o.flags&elf.SHF_WRITE == 0:
		return rankReadOnly
	case o.kind == elf.SHT_NOBITS:
		return rankZeros
	}
	switch o.name {
	case ".data.rel.ro", ".got", ".dynamic", ".init_array", ".fini_array", ".preinit_array":
		return rankRelro
	}
	return rankData
}

// output returns the output section of a name, or nil.
func (l *linker) output(name string) *outputSection { return l.outputsByName[name] }

func (l *linker) gather(s *section) {
	name := outputName(s)
	o := l.output(name)
	if o == nil {
		o = &outputSection{name: name, sectionHeader: sectionHeader{kind: s.Type, align: 1}}
		if s.file == nil {
			o.entrySize = s.EntrySize
		}
		l.outputs, l.outputsByName[name] = append(l.outputs, o), o
	}
	if o.kind == elf.SHT_NOBITS {
		o.kind = s.Type
	}
	o.flags |= s.Flags & (writable | elf.SHF_EXECINSTR | elf.SHF_TLS)
	o.align = max(o.align, s.Align)
	o.members, s.output = append(o.members, s), o
}

func (l *linker) gatherAll() {
	l.outputsByName = map[string]*outputSection{}
	for _, s := range append(l.makeDynamicTables(), l.got, l.plt) {
		if s != nil && (s.Size > 0 || s != l.plt) {
			l.gather(s)
		}
	}
	records := int64(0)
	l.eachReached(func(s *section) {
		if l.gather(s); s.common != nil {
			records++
		}
	})
	if records > 0 {
		l.gather(tableSection(".eh_frame", obj.UnwindType, 8, 0, zeros[:4])) // the terminator
		l.frameIndex = tableSection(".eh_frame_hdr", elf.SHT_PROGBITS, 4, 0, nil)
		l.frameIndex.Size = frameIndexHeaderSize + records*frameIndexEntrySize
		l.gather(l.frameIndex)
	}
	for _, s := range l.extra {
		l.gather(s)
	}
	for _, f := range l.files {
		for i := range f.sections {
			if s := &f.sections[i]; s.Flags&elf.SHF_ALLOC == 0 && s.state != dropped {
				l.gather(s)
			}
		}
	}
	l.dynamic.Size = int64(len(l.dynamicEntries())) * dynamicEntrySize
}

// priority orders constructors and destructors: those that state none come last.
func priority(s *section) int {
	if n, err := strconv.Atoi(s.Name[strings.LastIndexByte(s.Name, '.')+1:]); err == nil {
		return n
	}
	return 1 << 16
}

func (l *linker) layOut() {
	l.gatherAll()
	if len(l.outputs) >= int(elf.SHN_LORESERVE)-4 {
		l.errorf("the output would have %d sections, which is more than ELF numbers directly", len(l.outputs))
		return
	}
	for _, o := range l.outputs {
		o.rank = o.classify()
		if o.kind == elf.SHT_NOBITS && o.rank != rankZeros && o.rank != rankThreadZeros {
			o.kind = elf.SHT_PROGBITS
		}
		switch {
		case o.flags&elf.SHF_EXECINSTR != 0 && o.flags&elf.SHF_WRITE != 0:
			l.errorf("section %s holds both code and writable data", o.name)
		case o.name == ".init_array" || o.name == ".fini_array":
			slices.SortStableFunc(o.members, func(a, b *section) int { return cmp.Compare(priority(a), priority(b)) })
		case o.name == ".bss":
			slices.SortStableFunc(o.members, func(a, b *section) int { return cmp.Compare(a.Size/hugeSection, b.Size/hugeSection) })
		case o.flags&elf.SHF_TLS != 0:
			l.tls.align = max(l.tls.align, o.align)
		}
	}
	slices.SortStableFunc(l.outputs, func(a, b *outputSection) int { return cmp.Compare(a.rank, b.rank) })
	l.makeSegments() // to count them
	l.assignAddresses(fileHeaderSize + int64(len(l.segments))*segmentHeaderSize)
	l.makeSegments()
	l.placeMarkers()
}

// startsPage reports whether the protection changes between sections of two ranks.
func startsPage(before, after rank) bool {
	return before < rankCode && after >= rankCode || before < rankThreadData && after >= rankThreadData || before < rankData && after >= rankData
}

func (l *linker) assignAddresses(headerSize int64) {
	next, previous := headerSize, rankNotes
	for i, o := range l.outputs {
		if o.rank == rankUnloaded {
			next = l.fileSize
		} else if startsPage(previous, o.rank) {
			next = alignUp(next, pageSize)
		}
		if previous < rankThreadData && o.flags&elf.SHF_TLS != 0 {
			next = alignUp(next, l.tls.align)
		}
		o.index, o.offset, previous = elf.SectionIndex(i+1), alignUp(next, o.align), o.rank
		if o.rank != rankUnloaded {
			o.address = l.base + o.offset
		}
		for _, s := range o.members {
			o.size = min(alignUp(o.size, s.Align), maxSectionSize)
			s.address = o.address + o.size
			o.size += s.Size
		}
		if o.rank != rankThreadZeros { // each thread has its own
			next = o.offset + o.size
		}
		if o.kind != elf.SHT_NOBITS {
			l.fileSize = next
		}
		if o.size >= maxSectionSize || l.fileSize > maxFileSize {
			l.errorf("the output is too large: section %s has %d bytes", o.name, o.size)
			return
		}
	}
}

// cover returns the segment that spans the sections that include accepts, and whether there are any.
func (l *linker) cover(kind elf.ProgType, flags elf.ProgFlag, include func(*outputSection) bool) (segment, bool) {
	s, found := segment{kind: kind, flags: flags}, false
	for _, o := range l.outputs {
		if !include(o) {
			continue
		}
		if !found {
			s.address, found = o.address, true
		}
		s.memorySize, s.align = o.address+o.size-s.address, max(s.align, o.align)
		if o.kind != elf.SHT_NOBITS {
			s.fileSize = s.memorySize
		}
	}
	return s, found
}

func (l *linker) makeSegments() {
	l.segments = l.segments[:0]
	add := func(s segment, found bool) {
		if found {
			l.segments = append(l.segments, s)
		}
	}
	only := func(wanted *section) func(*outputSection) bool {
		return func(o *outputSection) bool { return wanted != nil && o == wanted.output }
	}
	ranks := func(low, high rank) func(*outputSection) bool {
		return func(o *outputSection) bool { return o.rank >= low && o.rank <= high && o.rank != rankThreadZeros }
	}
	load := func(flags elf.ProgFlag, low, high rank) {
		s, found := l.cover(elf.PT_LOAD, flags, ranks(low, high))
		if s.align = max(s.align, pageSize); low == rankNotes {
			headers := s.address - l.base
			s.address, s.fileSize, s.memorySize = l.base, s.fileSize+headers, s.memorySize+headers
		}
		add(s, found)
	}
	const readWrite = elf.PF_R | elf.PF_W
	add(segment{kind: elf.PT_PHDR, flags: elf.PF_R, address: l.base + fileHeaderSize, align: 8}, true)
	add(l.cover(elf.PT_INTERP, elf.PF_R, only(l.interp)))
	load(elf.PF_R, rankNotes, rankReadOnly)
	load(elf.PF_R|elf.PF_X, rankCode, rankCode)
	// Padding up to the page's end belongs to the segment, since only whole pages can be protected.
	relro, _ := l.cover(elf.PT_GNU_RELRO, elf.PF_R, ranks(rankThreadData, rankRelro))
	relro.memorySize, relro.align = alignUp(relro.address+relro.memorySize, pageSize)-relro.address, 1
	load(readWrite, rankThreadData, rankZeros)
	data := &l.segments[len(l.segments)-1]
	data.memorySize = max(data.memorySize, relro.memorySize)
	add(l.cover(elf.PT_DYNAMIC, readWrite, only(l.dynamic)))
	add(relro, true)
	if tls, found := l.cover(elf.PT_TLS, elf.PF_R, func(o *outputSection) bool { return o.flags&elf.SHF_TLS != 0 }); found {
		l.tls = tls
		add(tls, true)
	}
	add(l.cover(elf.PT_GNU_EH_FRAME, elf.PF_R, only(l.frameIndex)))
	for _, o := range l.outputs {
		if o.kind == elf.SHT_NOTE && o.rank == rankNotes {
			add(l.cover(elf.PT_NOTE, elf.PF_R, only(o.members[0])))
		}
	}
	stack := segment{kind: elf.PT_GNU_STACK, flags: readWrite, address: l.base, align: 16}
	if l.execStack {
		stack.flags |= elf.PF_X
	}
	add(stack, true)
	size := int64(len(l.segments)) * segmentHeaderSize
	l.segments[0].fileSize, l.segments[0].memorySize = size, size
}

func (l *linker) placeMarkers() {
	for _, m := range l.markers {
		o := l.output(m.section)
		for _, candidate := range l.outputs {
			if candidate.flags&m.flags != 0 && !(m.isData && candidate.kind == elf.SHT_NOBITS) {
				o = candidate
			}
		}
		switch {
		case o == nil:
			m.place.output, m.place.address = l.outputs[0], l.base
		case m.isEnd:
			m.place.output, m.place.address = o, o.address+o.size
		default:
			m.place.output, m.place.address = o, o.address
		}
	}
}
