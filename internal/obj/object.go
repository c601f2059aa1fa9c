// Package obj holds machine code on its way to a file: compiled functions, and relocatable objects
// in memory. It imports internal/ir and internal/isa.
package obj

import "debug/elf"

// An Object is a relocatable ELF object. Index 0 of Sections and of Symbols is an ordinary entry.
type Object struct {
	Name      string
	Sections  []Section
	Symbols   []Symbol
	Groups    []Group
	ExecStack bool
}

// A Section's contents are Data, followed by zeros up to Size.
type Section struct {
	Name      string
	Type      elf.SectionType
	Flags     elf.SectionFlag
	Align     int64
	EntrySize int64
	Size      int64
	Data      []byte
	Relocs    []Reloc
}

// A SectionID indexes Object.Sections, or is one of the negative constants.
type SectionID int32

const (
	Undefined SectionID = -1 - iota
	Absolute
	Common // Value is the alignment
)

// A SymbolID indexes Object.Symbols.
type SymbolID int32

type Symbol struct {
	Name        string
	Section     SectionID
	Value, Size int64
	Bind        elf.SymBind
	Type        elf.SymType
	Visibility  elf.SymVis
}

type Reloc struct {
	Offset int64
	Addend int64
	Symbol SymbolID
	Type   elf.R_X86_64
}

// A Group is a comdat: the linker keeps one copy of its sections for each signature.
type Group struct {
	Signature SymbolID
	Sections  []SectionID
}

// AddSection appends a section and returns its id.
func (o *Object) AddSection(s Section) SectionID {
	o.Sections = append(o.Sections, s)
	return SectionID(len(o.Sections) - 1)
}

// AddSymbol appends a symbol and returns its id.
func (o *Object) AddSymbol(s Symbol) SymbolID {
	o.Symbols = append(o.Symbols, s)
	return SymbolID(len(o.Symbols) - 1)
}

// SectionSymbol adds a symbol that stands for the start of a section.
func (o *Object) SectionSymbol(section SectionID) SymbolID {
	return o.AddSymbol(Symbol{Section: section, Type: elf.STT_SECTION})
}

// Values that debug/elf does not name.
const (
	Retain     elf.SectionFlag = 0x200000   // SHF_GNU_RETAIN: linked even if nothing refers to it
	UnwindType elf.SectionType = 0x70000001 // SHT_X86_64_UNWIND
)
