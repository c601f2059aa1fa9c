// Package dwarf writes DWARF 5 for one module: line tables, functions, scopes, inlined calls, types
// and variables. Workers describe each function as it is compiled; AddTo then makes one compile unit
// of them, in the module's order. It imports internal/{debuginfo,diag,ir,isa,mir,obj,verify}.
package dwarf

import (
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"sync"

	"mlirc/internal/debuginfo"
	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/obj"
)

// A Builder collects the debug information of one module. Prepare and Describe are safe for
// concurrent use on different functions.
type Builder struct {
	module      *ir.Module
	source      debuginfo.Source
	isOptimised bool
	functions   []*function // by symbol
	facts       sync.Map    // from the Var of a binding to its fact
}

// NewBuilder returns a builder for m. For optimised code it never changes a function.
func NewBuilder(m *ir.Module, source debuginfo.Source, isOptimised bool) *Builder {
	return &Builder{module: m, source: source, isOptimised: isOptimised, functions: make([]*function, m.SymbolCount())}
}

const (
	version     = 5
	addressSize = 8
)

// AddTo adds the debug sections to the object that holds the module's code and data.
func (b *Builder) AddTo(object *obj.Object) (err error) {
	defer diag.Catch(&err)
	u := newUnit(b, object)
	for _, s := range b.module.Order {
		if fn := b.functions[s]; fn != nil {
			u.addFunction(fn, b.module.Symbol(s))
		}
	}
	for _, s := range b.module.Order {
		for _, variable := range b.source.Globals(s) {
			u.addGlobal(variable, b.module.Symbol(s))
		}
	}
	u.finish()
	return nil
}

// A section is one being written.
type section struct {
	id     obj.SectionID
	symbol obj.SymbolID
	data   []byte
	relocs []obj.Reloc
}

// An address is a symbol of the object plus an offset.
type address struct {
	symbol obj.SymbolID
	offset int64
}

func (a address) plus(offset uint32) address { return address{a.symbol, a.offset + int64(offset)} }

func (s *section) bytes(data ...byte) { s.data = append(s.data, data...) }
func (s *section) half(n uint16)      { s.data = binary.LittleEndian.AppendUint16(s.data, n) }
func (s *section) word(n uint32)      { s.data = binary.LittleEndian.AppendUint32(s.data, n) }
func (s *section) unsigned(n uint64)  { s.data = binary.AppendUvarint(s.data, n) }

// reference appends room for a relocation.
func (s *section) reference(kind elf.R_X86_64, to address) {
	s.relocs = append(s.relocs, obj.Reloc{Offset: int64(len(s.data)), Addend: to.offset, Symbol: to.symbol, Type: kind})
	if s.word(0); kind != elf.R_X86_64_32 {
		s.word(0)
	}
}

// end returns the address of the next byte.
func (s *section) end() address { return address{s.symbol, int64(len(s.data))} }

// setLength fills in the length field at offset, which counts from its own end to the section's.
func (s *section) setLength(offset int) {
	binary.LittleEndian.PutUint32(s.data[offset:], uint32(len(s.data)-offset-4))
}

// A unit is the compile unit being built.
type unit struct {
	*Builder
	object  *obj.Object
	symbols map[string]obj.SymbolID
	starts  map[obj.SectionID]obj.SymbolID

	info, abbreviations, lines, ranges, locations, index section

	root     *entry
	language uint16
	entries  map[*debuginfo.Node]*entry // of types, namespaces, declarations and variables
	bodies   map[*debuginfo.Node]*entry // of the scopes that have code of their own
	abstract map[*debuginfo.Node]*entry // of the functions that were inlined
	pending  []*debuginfo.Node          // whose entries are still empty
	members  map[*debuginfo.Node]map[string]*debuginfo.Node
	spare    []entry

	directory   string
	files       []string
	fileNumbers map[*debuginfo.File]uint64
	program     section // of the line table, whose header comes last
	code        []extent
}

// An extent is the code of one function.
type extent struct {
	start address
	size  uint32
}

func newUnit(b *Builder, object *obj.Object) *unit {
	u := &unit{
		Builder: b, object: object, symbols: make(map[string]obj.SymbolID, len(object.Symbols)), starts: map[obj.SectionID]obj.SymbolID{},
		entries: map[*debuginfo.Node]*entry{}, bodies: map[*debuginfo.Node]*entry{}, abstract: map[*debuginfo.Node]*entry{},
		members: map[*debuginfo.Node]map[string]*debuginfo.Node{}, fileNumbers: map[*debuginfo.File]uint64{},
	}
	for id, symbol := range object.Symbols {
		if symbol.Section != obj.Undefined && symbol.Type != elf.STT_FILE && symbol.Type != elf.STT_SECTION {
			u.symbols[symbol.Name] = obj.SymbolID(id)
		}
	}
	for i, name := range [...]string{"info", "abbrev", "line", "rnglists", "loclists", "aranges"} {
		s := u.sections()[i]
		s.id = object.AddSection(obj.Section{Name: ".debug_" + name, Type: elf.SHT_PROGBITS, Align: 1})
		s.symbol = object.SectionSymbol(s.id)
	}
	for _, lists := range []*section{&u.ranges, &u.locations} {
		lists.word(0)
		lists.half(version)
		lists.bytes(addressSize, 0)
		lists.word(0) // no table of offsets
	}
	node := b.source.Unit()
	u.root, u.language = u.newEntry(nil, dwarf.TagCompileUnit), node.Code
	file := cmp.Or(node.File, &debuginfo.File{Name: b.module.Name})
	u.directory = cmp.Or(file.Directory, ".") // never the working folder, on which the output must not depend
	u.fileNumber(file)
	u.root.text(dwarf.AttrProducer, node.Name)
	u.root.number(dwarf.AttrLanguage, uint64(node.Code))
	u.root.text(dwarf.AttrName, u.files[0])
	u.root.text(dwarf.AttrCompDir, u.directory)
	u.root.offset(dwarf.AttrStmtList, u.lines.end())
	return u
}

func (u *unit) sections() [6]*section {
	return [...]*section{&u.info, &u.abbreviations, &u.lines, &u.ranges, &u.locations, &u.index}
}

// codeAddress returns a function's address by way of its section, since its name may come to mean
// another object's version of it.
func (u *unit) codeAddress(name string) (address, bool) {
	id, found := u.symbols[name]
	if !found || u.object.Symbols[id].Section < 0 {
		return address{}, false
	}
	symbol := u.object.Symbols[id]
	if _, found := u.starts[symbol.Section]; !found {
		u.starts[symbol.Section] = u.object.SectionSymbol(symbol.Section)
	}
	return address{u.starts[symbol.Section], symbol.Value}, true
}

// Kinds of entry in a list of ranges, and in a list of locations.
const (
	endOfList     = 0
	offsetPair    = 4
	locationBase  = 6
	rangeStartEnd = 6
)

func (u *unit) finish() {
	u.fillPending()
	u.root.add(dwarf.AttrLowpc, formAddress, make([]byte, addressSize)...)
	u.root.offset(dwarf.AttrRanges, u.ranges.end())
	u.index.word(0)
	u.index.half(2)
	u.index.reference(elf.R_X86_64_32, u.info.end())
	u.index.bytes(addressSize, 0, 0, 0, 0, 0)
	for _, code := range u.code {
		u.addRange(code.start, span{0, code.size})
		u.index.reference(elf.R_X86_64_64, code.start)
		u.index.word(code.size)
		u.index.word(0)
	}
	u.ranges.bytes(endOfList)
	u.index.bytes(make([]byte, 2*addressSize)...)
	u.writeEntries()
	u.writeLineTable()
	for _, s := range u.sections() {
		if s != &u.abbreviations {
			s.setLength(0)
		}
		out := &u.object.Sections[s.id]
		out.Data, out.Size, out.Relocs = s.data, int64(len(s.data)), s.relocs
	}
}
