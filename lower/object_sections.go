package lower

import (
	"debug/elf"
	"fmt"
	"slices"
	"strings"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/obj"
)

type sectionKind uint8

const (
	textSection sectionKind = iota
	readOnlySection
	relroSection
	dataSection
	zeroSection
	threadDataSection
	threadZeroSection
	exceptionSection
	sectionKindCount
)

const writable = elf.SHF_ALLOC | elf.SHF_WRITE

var sectionKinds = [sectionKindCount]obj.Section{
	textSection:       {Name: ".text", Type: elf.SHT_PROGBITS, Flags: elf.SHF_ALLOC | elf.SHF_EXECINSTR},
	readOnlySection:   {Name: ".rodata", Type: elf.SHT_PROGBITS, Flags: elf.SHF_ALLOC},
	relroSection:      {Name: ".data.rel.ro", Type: elf.SHT_PROGBITS, Flags: writable},
	dataSection:       {Name: ".data", Type: elf.SHT_PROGBITS, Flags: writable},
	zeroSection:       {Name: ".bss", Type: elf.SHT_NOBITS, Flags: writable},
	threadDataSection: {Name: ".tdata", Type: elf.SHT_PROGBITS, Flags: writable | elf.SHF_TLS},
	threadZeroSection: {Name: ".tbss", Type: elf.SHT_NOBITS, Flags: writable | elf.SHF_TLS},
	exceptionSection:  {Name: ".gcc_except_table", Type: elf.SHT_PROGBITS, Flags: elf.SHF_ALLOC},
}

// From this size on, a global is not copied into a packed section, and constant zeros take no room
// in the file.
const largeGlobal = 1 << 16

// maxStoredBytes is the reach of a RIP-relative address.
const maxStoredBytes = 1<<31 - 1

type namedSection struct {
	name   string
	comdat *comdat
}

type sectionState struct {
	symbol     obj.SymbolID // plus one
	isBorrowed bool         // it holds one definition, whose bytes it shares
	relocCount int          // how many relocations to expect
}

func (b *objectBuilder) addSection(s obj.Section, c *comdat) obj.SectionID {
	id := b.object.AddSection(s)
	b.sections = append(b.sections, sectionState{})
	if c != nil {
		c.sections = append(c.sections, id)
	}
	return id
}

func (b *objectBuilder) sectionSymbol(id obj.SectionID) obj.SymbolID {
	state := &b.sections[id]
	if state.symbol == 0 {
		state.symbol = b.object.SectionSymbol(id) + 1
	}
	return state.symbol - 1
}

// section returns where to put something of a kind. With alone, or in a comdat, it is a new section.
func (b *objectBuilder) section(kind sectionKind, c *comdat, alone bool) obj.SectionID {
	if alone || b.split || c != nil {
		id := b.addSection(sectionKinds[kind], c)
		b.sections[id].isBorrowed = true
		return id
	}
	if b.common[kind] == 0 {
		b.common[kind] = b.addSection(sectionKinds[kind], nil) + 1
	}
	return b.common[kind] - 1
}

// namedSection returns the section that the text asks for. It takes its type from its name, as in an
// assembler, and its flags from all that it holds.
func (b *objectBuilder) namedSection(name string, kind sectionKind, c *comdat) obj.SectionID {
	key := namedSection{name, c}
	id, found := b.named[key]
	if !found {
		s := obj.Section{Name: name, Type: elf.SHT_PROGBITS}
		for _, known := range [...]obj.Section{
			{Name: ".init_array", Type: elf.SHT_INIT_ARRAY, Flags: writable},
			{Name: ".fini_array", Type: elf.SHT_FINI_ARRAY, Flags: writable},
			{Name: ".preinit_array", Type: elf.SHT_PREINIT_ARRAY, Flags: writable},
			{Name: ".note", Type: elf.SHT_NOTE},
			sectionKinds[dataSection], sectionKinds[zeroSection], sectionKinds[threadZeroSection],
		} {
			if name == known.Name || strings.HasPrefix(name, known.Name+".") {
				s.Type, s.Flags = known.Type, known.Flags
			}
		}
		id = b.addSection(s, c)
		b.named[key] = id
	}
	b.object.Sections[id].Flags |= sectionKinds[kind].Flags
	return id
}

// reserve makes room at the end of a section.
func (b *objectBuilder) reserve(id obj.SectionID, size, align int64) position {
	s := &b.object.Sections[id]
	align = max(align, 1)
	at := position{id, ir.AlignUp(s.Size, align)}
	s.Size, s.Align = at.offset+size, max(s.Align, align)
	return at
}

// fill puts bytes in reserved room. A section is filled in order, once all its room is reserved.
func (b *objectBuilder) fill(at position, bytes []byte) {
	s := &b.object.Sections[at.section]
	switch {
	case s.Type == elf.SHT_NOBITS:
	case b.sections[at.section].isBorrowed:
		s.Data = bytes
	default:
		if s.Data == nil {
			s.Data = make([]byte, 0, s.Size)
		}
		s.Data = append(padSection(s, at.offset), bytes...)
	}
}

const trapByte = 0xcc

// padSection returns the section's bytes up to offset. The gaps between functions trap.
func padSection(s *obj.Section, offset int64) []byte {
	data := slices.Grow(s.Data, int(offset)-len(s.Data))[:offset]
	if s.Flags&elf.SHF_EXECINSTR != 0 {
		for i := len(s.Data); i < len(data); i++ {
			data[i] = trapByte
		}
	}
	return data
}

// add reserves room for bytes and fills it.
func (b *objectBuilder) add(id obj.SectionID, bytes []byte, align int64) position {
	at := b.reserve(id, int64(len(bytes)), align)
	b.fill(at, bytes)
	return at
}

func (b *objectBuilder) placeDefinitions() {
	expected := 2*len(b.groups) + 16 // most comdats are a function and its exception table
	if b.split {
		expected = len(b.needed)*5/4 + len(b.groups) + 16
	}
	b.object.Sections, b.sections = make([]obj.Section, 0, expected), make([]sectionState, 0, expected)
	b.object.Symbols = make([]obj.Symbol, 0, len(b.needed)+expected)
	for _, s := range b.needed {
		if info := b.module.Symbol(s); info.Kind == ir.Function {
			b.placeFunction(&b.entries[s], info)
		} else if info.Kind == ir.Global {
			b.placeGlobal(&b.entries[s], info)
		}
	}
	for _, s := range b.needed {
		info := b.module.Symbol(s)
		if info.Kind != ir.Alias && info.Kind != ir.IFunc {
			continue
		}
		owner, offset := home(b.module, s)
		if !b.entries[owner].isPlaced {
			diag.Refuse(info.Loc, "@%s refers to @%s, which the module does not define", info.Name, b.module.Symbol(owner).Name)
		}
		b.entries[s].at, b.entries[s].isPlaced = b.entries[owner].at.plus(offset), true
	}
	total := 0
	for i := range b.sections {
		total += b.sections[i].relocCount
	}
	relocs := make([]obj.Reloc, total)
	for i := range b.sections {
		count := b.sections[i].relocCount
		b.object.Sections[i].Relocs, relocs = relocs[:0:count], relocs[count:]
	}
}

func (b *objectBuilder) place(e *objectEntry, info *ir.SymbolInfo, kind sectionKind, size, align int64, relocs int) {
	var id obj.SectionID
	if info.Section != "" {
		id = b.namedSection(info.Section, kind, e.comdat)
	} else {
		id = b.section(kind, e.comdat, kind != textSection && size >= largeGlobal)
	}
	if b.split && info.Is(ir.Used) {
		b.object.Sections[id].Flags |= obj.Retain
	}
	before := b.object.Sections[id].Size
	e.at, e.isPlaced = b.reserve(id, size, align), true
	if s := &b.object.Sections[id]; s.Type != elf.SHT_NOBITS {
		if b.stored += s.Size - before; b.stored > maxStoredBytes {
			diag.Refuse(info.Loc, "with @%s and the padding that alignment needs, the object has more than the limit of %d bytes", info.Name, maxStoredBytes)
		}
	}
	b.sections[id].relocCount += relocs
}

func (b *objectBuilder) placeFunction(e *objectEntry, info *ir.SymbolInfo) {
	code := e.code
	b.place(e, info, textSection, int64(len(code.Text)), max(int64(code.Align), info.Align), len(code.Refs))
	if len(code.Data) > 0 {
		e.data = b.reserve(b.section(readOnlySection, e.comdat, false), int64(len(code.Data)), int64(code.DataAlign))
		b.sections[e.data.section].relocCount += len(code.Entries)
	}
	for _, label := range code.Labels {
		b.entries[label.Symbol].at, b.entries[label.Symbol].isPlaced = e.at.plus(int64(label.Offset)), true
	}
}

func (b *objectBuilder) placeGlobal(e *objectEntry, info *ir.SymbolInfo) {
	if info.Linkage == ir.Common && info.Section == "" && !info.Is(ir.ThreadLocal) {
		return
	}
	size := b.module.SizeOf(info.Type)
	isZero := len(info.Data.Refs) == 0 && !slices.ContainsFunc(info.Data.Bytes, func(c byte) bool { return c != 0 })
	kind := dataSection
	switch {
	case info.Is(ir.ThreadLocal) && isZero:
		kind = threadZeroSection
	case info.Is(ir.ThreadLocal):
		kind = threadDataSection
	case isZero && (!info.Is(ir.Constant) || size >= largeGlobal):
		kind = zeroSection
	case info.Is(ir.Constant) && slices.ContainsFunc(info.Data.Refs, func(ref ir.DataRef) bool { return ref.Minus == 0 }):
		kind = relroSection
	case info.Is(ir.Constant):
		kind = readOnlySection
	}
	if info.Section == "" {
		size = max(size, 1) // distinct globals have distinct addresses
	}
	b.place(e, info, kind, size, b.globalAlign(info), len(info.Data.Refs))
	if !isZero && b.object.Sections[e.at.section].Type == elf.SHT_NOBITS {
		diag.Refuse(info.Loc, "@%s has a value, but its section %s can hold only zeros", info.Name, info.Section)
	}
}

// globalAlign follows LLVM, whose optimiser counts on 16 bytes for a large global that states nothing.
func (b *objectBuilder) globalAlign(info *ir.SymbolInfo) int64 {
	natural := b.module.AlignOf(info.Type)
	switch {
	case info.Align != 0 && info.Section != "":
		return info.Align
	case info.Align == 0 && b.module.SizeOf(info.Type) > 16:
		return max(natural, 16)
	}
	return max(natural, info.Align)
}

func (b *objectBuilder) writeGlobal(s ir.Symbol) {
	info, e := b.module.Symbol(s), &b.entries[s]
	if !e.isPlaced {
		return
	}
	bytes := info.Data.Bytes
	if refs := info.Data.Refs; len(refs) > 0 {
		last := refs[len(refs)-1]
		bytes = make([]byte, max(int64(len(bytes)), last.Offset+int64(last.Size)))
		copy(bytes, info.Data.Bytes)
	}
	for _, ref := range info.Data.Refs {
		at := e.at.plus(ref.Offset)
		to, from := &b.entries[ref.Symbol], &b.entries[ref.Minus]
		switch {
		case ref.Minus == 0 && ref.Size == 8:
			b.refer(at, elf.R_X86_64_64, ref.Symbol, ref.Addend)
		case ref.Minus == 0:
			diag.Refuse(info.Loc, "@%s holds an address in %d bytes, which a position-independent program cannot do", info.Name, ref.Size)
		case from.isPlaced && to.isPlaced && from.at.section == to.at.section:
			distance := to.at.offset - from.at.offset + ref.Addend
			for i := range int64(min(ref.Size, 8)) {
				bytes[ref.Offset+i] = byte(distance >> (8 * i))
			}
		case from.isPlaced && from.at.section == at.section && (ref.Size == 4 || ref.Size == 8):
			b.refer(at, b.distanceReloc(ref), ref.Symbol, ref.Addend+at.offset-from.at.offset)
		default:
			diag.Refuse(info.Loc, "@%s holds the distance from @%s to @%s, which no relocation can express",
				info.Name, b.module.Symbol(ref.Minus).Name, b.module.Symbol(ref.Symbol).Name)
		}
	}
	b.fill(e.at, bytes)
}

func (b *objectBuilder) distanceReloc(ref ir.DataRef) elf.R_X86_64 {
	target := b.module.Symbol(ref.Symbol)
	switch {
	case ref.Size == 8:
		return elf.R_X86_64_PC64
	case target.Kind == ir.Function && (b.shared || !target.Is(ir.Defined)):
		return elf.R_X86_64_PLT32
	}
	return elf.R_X86_64_PC32
}

const defaultPriority = 65535

func (b *objectBuilder) writeInitialisers(base string, kind elf.SectionType, list []ir.Initialiser) {
	for _, initialiser := range list {
		if initialiser.Function == 0 || initialiser.Key != 0 && !b.defines(initialiser.Key) {
			continue
		}
		name := base
		if initialiser.Priority != defaultPriority {
			name = fmt.Sprintf("%s.%05d", base, initialiser.Priority)
		}
		section := obj.Section{Name: name, Type: kind, Flags: writable, EntrySize: 8}
		at := b.add(b.addSection(section, b.entries[initialiser.Key].comdat), make([]byte, 8), 8)
		b.refer(at, elf.R_X86_64_64, initialiser.Function, 0)
	}
}
