package elf

// The tables that the dynamic loader reads. Their sizes are fixed before layout, and the addresses in
// them are filled in after it.

import (
	"cmp"
	"debug/elf"
	"math/bits"
	"slices"
	"strings"

	"mlirc/internal/obj"
)

type dynamicTables struct {
	dynamic, dynsym, dynstr, rela *section
	hash, versym, verneed, interp *section

	needed         []*library
	dynamicSymbols []*symbol // all but the null one
	dynamicNames   []uint32
	dynamicStrings stringTable
	namedEntries   []dynamicEntry // those of .dynamic whose value is a string
	versionedCount int            // libraries from which some version is needed
}

type dynamicEntry struct {
	tag   elf.DynTag
	value int64
}

type neededVersion struct {
	name  string
	hash  uint32
	index uint16
}

func tableSection(name string, kind elf.SectionType, align, entrySize int64, data []byte) *section {
	s := newSection(name, kind, elf.SHF_ALLOC, align)
	s.Data, s.Size, s.EntrySize = data, int64(len(data)), entrySize
	return s
}

func (s *symbol) dynamicName() string {
	if s.imported == nil {
		return s.Name
	}
	name, _, _ := strings.Cut(s.Name, "@")
	return name
}

// makeDynamicTables returns the sections to add to the output.
func (l *linker) makeDynamicTables() []*section {
	l.dynamicStrings = newStringTable(256)
	named := func(tag elf.DynTag, text string) {
		if text != "" {
			l.namedEntries = append(l.namedEntries, dynamicEntry{tag, int64(l.dynamicStrings.add(text))})
		}
	}
	// The loader searches in this order, so it is the order in which the link searched.
	l.needed = slices.DeleteFunc(slices.Clone(l.libraries), func(lib *library) bool { return !lib.isNeeded })
	for _, lib := range l.needed {
		named(elf.DT_NEEDED, lib.name)
	}
	named(elf.DT_SONAME, l.SOName)
	if l.Kind != Freestanding {
		named(elf.DT_RUNPATH, strings.Join(l.RunPaths, ":"))
	}
	l.hash = tableSection(".gnu.hash", elf.SHT_GNU_HASH, 8, 0, l.orderDynamicSymbols())
	l.dynsym = tableSection(".dynsym", elf.SHT_DYNSYM, 8, symbolSize, nil)
	l.dynsym.Size = int64(len(l.dynamicSymbols)+1) * symbolSize
	for _, s := range l.dynamicSymbols {
		l.dynamicNames = append(l.dynamicNames, l.dynamicStrings.add(s.dynamicName()))
	}
	l.makeVersionTables()
	l.dynstr = tableSection(".dynstr", elf.SHT_STRTAB, 1, 0, l.dynamicStrings)
	l.rela = tableSection(".rela.dyn", elf.SHT_RELA, 8, relocSize, nil)
	l.rela.Size = int64(len(l.dynamicRelocs)) * relocSize
	l.dynamic = newSection(".dynamic", elf.SHT_DYNAMIC, writable, 8)
	l.dynamic.EntrySize = dynamicEntrySize
	if l.Kind == Hosted {
		l.interp = tableSection(".interp", elf.SHT_PROGBITS, 1, 0, []byte(interpreter+"\x00"))
	}
	return []*section{l.interp, l.hash, l.dynsym, l.dynstr, l.versym, l.verneed, l.rela, l.dynamic}
}

// orderDynamicSymbols puts the references first and then the definitions by bucket, and returns the
// hash table of the definitions.
func (l *linker) orderDynamicSymbols() []byte {
	type hashedSymbol struct {
		*symbol
		hash uint32
	}
	var hashed []hashedSymbol
	for _, s := range l.ordered {
		if s.isExported || s.isDynamic && (s.isDefined() || s.isAtStub) {
			hashed = append(hashed, hashedSymbol{s, gnuHash(s.dynamicName())})
		} else if s.isDynamic {
			l.dynamicSymbols = append(l.dynamicSymbols, s)
		}
	}
	const bloomShift = 26
	first, bucketCount := uint32(len(l.dynamicSymbols)+1), uint32(len(hashed)/2+1)
	bloom := make([]uint64, 1<<bits.Len(uint(len(hashed)/8)))
	buckets, chains := make([]uint32, bucketCount), make([]uint32, len(hashed))
	slices.SortStableFunc(hashed, func(a, b hashedSymbol) int { return cmp.Compare(a.hash%bucketCount, b.hash%bucketCount) })
	for i, s := range hashed {
		bucket := s.hash % bucketCount
		if buckets[bucket] == 0 {
			buckets[bucket] = first + uint32(i)
		}
		if chains[i] = s.hash &^ 1; i+1 == len(hashed) || hashed[i+1].hash%bucketCount != bucket {
			chains[i] |= 1
		}
		bloom[int(s.hash/64)%len(bloom)] |= 1<<(s.hash%64) | 1<<(s.hash>>bloomShift%64)
		l.dynamicSymbols = append(l.dynamicSymbols, s.symbol)
	}
	for i, s := range l.dynamicSymbols {
		s.dynamicIndex = int32(i + 1)
	}
	table := appendWords(nil, bucketCount, first, uint32(len(bloom)), bloomShift)
	for _, mask := range bloom {
		table = le.AppendUint64(table, mask)
	}
	return appendWords(appendWords(table, buckets...), chains...)
}

func appendWords(out []byte, words ...uint32) []byte {
	for _, w := range words {
		out = le.AppendUint32(out, w)
	}
	return out
}

// makeVersionTables records the version that each imported symbol had at link time.
func (l *linker) makeVersionTables() {
	const unversioned, recordSize = 1, 16
	indices, next := []byte{0, 0}, uint16(unversioned+1)
	for _, s := range l.dynamicSymbols {
		index := uint16(unversioned)
		if s.imported != nil {
			if name, hash := s.library.version(s.index); name != nil {
				wanted := &s.library.wantedVersions
				at := slices.IndexFunc(*wanted, func(v neededVersion) bool { return v.name == string(name) })
				if at < 0 {
					at, *wanted = len(*wanted), append(*wanted, neededVersion{string(name), hash, next})
					next++
				}
				index = (*wanted)[at].index
			}
		}
		indices = le.AppendUint16(indices, index)
	}
	var table []byte
	lastLink := 0
	for i, lib := range l.needed {
		count := uint32(len(lib.wantedVersions))
		if count == 0 {
			continue
		}
		l.versionedCount++
		table = appendWords(table, 1|count<<16, uint32(l.namedEntries[i].value), recordSize, (1+count)*recordSize)
		lastLink = len(table) - 4
		for _, v := range lib.wantedVersions {
			table = appendWords(table, v.hash, uint32(v.index)<<16, l.dynamicStrings.add(v.name), recordSize)
		}
		le.PutUint32(table[len(table)-4:], 0)
	}
	if table != nil {
		le.PutUint32(table[lastLink:], 0)
		l.versym = tableSection(".gnu.version", elf.SHT_GNU_VERSYM, 2, 2, indices)
		l.verneed = tableSection(".gnu.version_r", elf.SHT_GNU_VERNEED, 8, 0, table)
	}
}

// dynamicEntries gives the same number of entries before layout as after.
func (l *linker) dynamicEntries() []dynamicEntry {
	entries := append(slices.Clip(l.namedEntries), []dynamicEntry{
		{elf.DT_GNU_HASH, l.hash.address}, {elf.DT_SYMTAB, l.dynsym.address}, {elf.DT_SYMENT, symbolSize},
		{elf.DT_STRTAB, l.dynstr.address}, {elf.DT_STRSZ, l.dynstr.Size},
	}...)
	add := func(tag elf.DynTag, value int64) { entries = append(entries, dynamicEntry{tag, value}) }
	if l.rela.Size > 0 {
		add(elf.DT_RELA, l.rela.address)
		add(elf.DT_RELASZ, l.rela.Size)
		add(elf.DT_RELAENT, relocSize)
	}
	if l.verneed != nil {
		add(elf.DT_VERSYM, l.versym.address)
		add(elf.DT_VERNEED, l.verneed.address)
		add(elf.DT_VERNEEDNUM, int64(l.versionedCount))
	}
	for _, o := range l.outputs {
		switch o.name {
		case ".preinit_array":
			add(elf.DT_PREINIT_ARRAY, o.address)
			add(elf.DT_PREINIT_ARRAYSZ, o.size)
		case ".init_array":
			add(elf.DT_INIT_ARRAY, o.address)
			add(elf.DT_INIT_ARRAYSZ, o.size)
		case ".fini_array":
			add(elf.DT_FINI_ARRAY, o.address)
			add(elf.DT_FINI_ARRAYSZ, o.size)
		}
	}
	flags, moreFlags := elf.DF_BIND_NOW, elf.DF_1_NOW
	if l.usesStaticTLS {
		flags |= elf.DF_STATIC_TLS
	}
	if l.Kind != Shared {
		moreFlags |= elf.DF_1_PIE
		add(elf.DT_DEBUG, 0)
	}
	add(elf.DT_FLAGS, int64(flags))
	add(elf.DT_FLAGS_1, int64(moreFlags))
	add(elf.DT_NULL, 0)
	return entries
}

func (l *linker) writeDynamicTables(image []byte) {
	out := l.bytesOf(image, l.dynamic)[:0]
	for _, entry := range l.dynamicEntries() {
		out = le.AppendUint64(le.AppendUint64(out, uint64(entry.tag)), uint64(entry.value))
	}
	out = l.bytesOf(image, l.dynsym)[:symbolSize]
	for i, s := range l.dynamicSymbols {
		final, section := l.finalSymbol(s)
		if s.isAtStub {
			final.Value, final.Type = l.stubAddress(s), elf.STT_FUNC
		}
		out = appendSymbol(out, l.dynamicNames[i], &final, section)
	}
	// Resolvers run last, since they may use what the other relocations fill in.
	out = l.bytesOf(image, l.rela)[:0]
	for _, resolvers := range [...]bool{false, true} {
		for _, r := range l.dynamicRelocs {
			if (r.kind == elf.R_X86_64_IRELATIVE) != resolvers {
				continue
			}
			if place := r.section.address + r.offset; r.isSymbolic {
				out = appendReloc(out, place, uint32(r.symbol.dynamicIndex), r.kind, r.addend)
			} else {
				out = appendReloc(out, place, 0, r.kind, l.slotValue(r.kind, r.symbol)+r.addend)
			}
		}
	}
}

// slotValue returns as much of a slot's value as the link knows.
func (l *linker) slotValue(kind elf.R_X86_64, s *symbol) int64 {
	switch {
	case kind == elf.R_X86_64_DTPMOD64:
		return 0
	case kind == elf.R_X86_64_DTPOFF64 || kind == elf.R_X86_64_TPOFF64 && l.Kind == Shared:
		return l.blockOffset(s)
	case kind == elf.R_X86_64_TPOFF64:
		return l.threadOffset(s)
	case kind == elf.R_X86_64_IRELATIVE || kind == elf.R_X86_64_JMP_SLOT:
		return l.definitionAddress(s)
	}
	return l.address(s)
}

func (l *linker) writeSlotsAndStubs(image []byte) {
	for i, slot := range l.slots {
		le.PutUint64(l.bytesOf(image, l.got)[i*slotSize:], uint64(l.slotValue(slot.kind, slot.symbol)))
	}
	for i, entry := range l.stubs {
		const jumpSize = 6
		out := l.bytesOf(image, l.plt)[i*stubSize:]
		copy(out, "\xff\x25\x00\x00\x00\x00\x66\x90") // jmp *slot(%rip); nop
		le.PutUint32(out[2:], uint32(l.slotAddress(entry)-l.plt.address-int64(i)*stubSize-jumpSize))
	}
}

// finalSymbol returns s as a symbol table of the output gives it.
func (l *linker) finalSymbol(s *symbol) (obj.Symbol, elf.SectionIndex) {
	final := s.Symbol
	switch {
	case s.section == nil && s.isDefined():
		return final, elf.SHN_ABS
	case s.section == nil:
		final.Value, final.Size, final.Visibility = 0, 0, elf.STV_DEFAULT
		return final, elf.SHN_UNDEF
	case s.isThreadLocal():
		final.Value = l.blockOffset(s)
	default:
		final.Value = l.definitionAddress(s)
	}
	return final, s.section.output.index
}
