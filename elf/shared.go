package elf

// A shared library is mapped, not read: names are looked up in its own hash table, so a link touches
// a few of its pages.

import (
	"debug/elf"
	"fmt"
	"slices"
	"strings"

	"mlirc/internal/obj"
)

type library struct {
	name        string // as DT_NEEDED records it
	isSystem    bool   // recorded only if it is used
	isNeeded    bool
	loadAddress int64 // made up, for Load

	symbols     []byte
	names       stringTable
	versions    []byte // a 16-bit index for each symbol
	definitions []byte // of those versions
	hash        []byte
	linear      map[string][]uint32 // in place of a GNU hash table
	sections    []sectionHeader

	wantedVersions []neededVersion
}

// An imported says which library's symbol a name means.
type imported struct {
	library    *library
	definition obj.Symbol
	index      uint32
}

const hiddenVersion = 0x8000

func openLibrary(name string, f *parsedFile) (lib *library, isProgram bool) {
	symbols := f.find(elf.SHT_DYNSYM)
	lib = &library{
		name: name, symbols: f.contents(symbols), names: f.contents(f.sections[symbols].link), sections: f.sections,
		versions: f.contents(f.find(elf.SHT_GNU_VERSYM)), definitions: f.contents(f.find(elf.SHT_GNU_VERDEF)),
		hash: f.contents(f.find(elf.SHT_GNU_HASH)),
	}
	for entry := range slices.Chunk(f.contents(f.find(elf.SHT_DYNAMIC)), dynamicEntrySize) {
		switch tag, value := elf.DynTag(word(entry, 0)), word(entry, 8); tag {
		case elf.DT_SONAME:
			lib.name = string(lib.names.at(value))
		case elf.DT_FLAGS_1:
			isProgram = elf.DynFlag1(value)&elf.DF_1_PIE != 0
		}
	}
	if word(lib.hash, 0) == 0 {
		lib.hash, lib.linear = nil, map[string][]uint32{}
		for i := range lib.count() {
			name := string(lib.nameOf(i))
			lib.linear[name] = append(lib.linear[name], i)
		}
	}
	lib.isSystem = slices.ContainsFunc(systemLibraries[:], func(known systemLibrary) bool { return known.file == lib.name })
	return lib, isProgram
}

// word reads 32 bits of a table that may be malformed. Past its end there are zeros.
func word(table []byte, offset int64) uint32 {
	if offset+4 > int64(len(table)) {
		return 0
	}
	return le.Uint32(table[offset:])
}

func (lib *library) count() uint32 { return uint32(len(lib.symbols) / symbolSize) }

func (lib *library) nameOf(index uint32) []byte {
	return lib.names.at(word(lib.symbols, int64(index)*symbolSize))
}

func (lib *library) symbol(index uint32) (obj.Symbol, elf.SectionIndex) {
	_, s, section := decodeSymbol(lib.symbols[index*symbolSize:])
	return s, section
}

func (lib *library) versionIndex(symbol uint32) uint16 {
	if int(2*symbol+2) > len(lib.versions) {
		return 1
	}
	return le.Uint16(lib.versions[2*symbol:])
}

// version returns the name of a symbol's version and the hash of that name, or nothing.
func (lib *library) version(symbol uint32) (name []byte, hash uint32) {
	index := uint32(lib.versionIndex(symbol) &^ hiddenVersion)
	for at, next := int64(0), uint32(1); index > 1 && next != 0; at += int64(next) {
		if word(lib.definitions, at+4)&0xffff == index {
			return lib.names.at(word(lib.definitions, at+int64(word(lib.definitions, at+12)))), word(lib.definitions, at+8)
		}
		next = word(lib.definitions, at+16)
	}
	return nil, 0
}

func gnuHash(name string) uint32 {
	h := uint32(5381)
	for i := range len(name) {
		h = h*33 + uint32(name[i])
	}
	return h
}

// lookup returns the index of the definition of name in a version, or in its default one, or 0.
func (lib *library) lookup(name, version string) uint32 {
	matches := func(index uint32) bool {
		if s, section := lib.symbol(index); section == elf.SHN_UNDEF || s.Bind == elf.STB_LOCAL || string(lib.nameOf(index)) != name {
			return false
		}
		if version == "" {
			return lib.versionIndex(index)&hiddenVersion == 0
		}
		own, _ := lib.version(index)
		return string(own) == version
	}
	if lib.hash == nil {
		if i := slices.IndexFunc(lib.linear[name], matches); i >= 0 {
			return lib.linear[name][i]
		}
		return 0
	}
	bucketCount, first := word(lib.hash, 0), word(lib.hash, 4)
	buckets := 16 + 8*int64(word(lib.hash, 8))
	chains := buckets + 4*int64(bucketCount)
	hash := gnuHash(name)
	for index := word(lib.hash, buckets+4*int64(hash%bucketCount)); index != 0 && index >= first && index < lib.count(); index++ {
		link := word(lib.hash, chains+4*int64(index-first))
		if link|1 == hash|1 && matches(index) {
			return index
		}
		if link&1 != 0 {
			break
		}
	}
	return 0
}

func (l *linker) addShared(path, name string, f *parsedFile) error {
	lib, isProgram := openLibrary(name, f)
	switch {
	case isProgram:
		return fmt.Errorf("%s: an executable cannot be linked", path)
	case l.Kind == Freestanding:
		return fmt.Errorf("%s: a freestanding program cannot use a shared library", path)
	case !slices.ContainsFunc(l.libraries, func(other *library) bool { return other.name == lib.name }):
		const firstLoadAddress, librarySpacing = 0x7f00_0000_0000, 1 << 32
		lib.loadAddress = firstLoadAddress + int64(len(l.libraries))*librarySpacing
		l.libraries = append(l.libraries, lib)
	}
	return nil
}

// importSymbol looks for s in the libraries, opening the system's only as far as it must.
func (l *linker) importSymbol(s *symbol) bool {
	if _, isArchived := l.archived[s.Name]; isArchived || s.Name == entryName || s.Name == "__dso_handle" {
		return false
	}
	name, version, _ := strings.Cut(s.Name, "@")
	for i := 0; i < len(l.libraries) || l.openImplicit(); i++ {
		lib := l.libraries[i]
		if index := lib.lookup(name, version); index != 0 {
			definition, _ := lib.symbol(index)
			s.imported = &imported{library: lib, definition: definition, index: index}
			if s.Type = definition.Type; s.Type == elf.STT_GNU_IFUNC {
				s.Type = elf.STT_FUNC
			}
			l.need(lib)
			return true
		}
	}
	return false
}

// need records a library, and exports what it refers to or would otherwise define for itself.
func (l *linker) need(lib *library) {
	if lib.isNeeded {
		return
	}
	lib.isNeeded = true
	if l.Kind == Shared {
		return
	}
	for _, s := range l.ordered {
		if s.isDefined() && s.isVisible() && !s.isExported && lib.lookup(s.Name, "") != 0 {
			l.export(s)
		}
	}
	end := lib.count()
	if first := word(lib.hash, 4); first > 1 {
		end = min(end, first) // the references come before the hashed symbols
	}
	for index := uint32(1); index < end; index++ {
		if s := l.globals[string(lib.nameOf(index))]; s != nil && s.isDefined() && s.isVisible() {
			l.export(s)
		}
	}
}

// copySymbol moves a library's variable into the executable, whose code assumes that it is near. The
// variable's other names must move with it.
func (l *linker) copySymbol(s *symbol) {
	lib, value := s.library, s.definition.Value
	_, home := lib.symbol(s.index)
	align := int64(pageSize)
	if int(home) < len(lib.sections) && isAlignment(lib.sections[home].align) {
		align = lib.sections[home].align
	}
	s.Size = max(s.definition.Size, 0)
	s.allocate(min(align, (value|pageSize)&-(value|pageSize)))
	s.section.state, s.isExported, s.Visibility = reached, true, elf.STV_DEFAULT
	l.extra = append(l.extra, s.section)
	l.addDynamicReloc(s.section, 0, elf.R_X86_64_COPY, s, 0)
	for index := range lib.count() {
		other, section := lib.symbol(index)
		if other.Value != value || section != home || index == s.index || lib.versionIndex(index)&hiddenVersion != 0 {
			continue
		}
		if alias := l.global(string(lib.nameOf(index)), elf.STB_WEAK); !alias.isDefined() {
			alias.defineAt(s.section)
			alias.imported = &imported{library: lib, definition: other, index: index}
			alias.Size, alias.Type, alias.isExported = other.Size, other.Type, true
		}
	}
}
