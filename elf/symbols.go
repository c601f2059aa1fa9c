package elf

import (
	"debug/elf"
	"strings"

	"mlirc/internal/obj"
)

// A file is an input object, with the state of its sections and what its symbols have resolved to.
type file struct {
	*obj.Object
	sections []section
	symbols  []*symbol
	frames   []section // the records of its .eh_frame
}

// A section is a piece of the output: an input section, one record of unwind information, or
// something that the linker makes.
type section struct {
	*obj.Section
	file    *file
	output  *outputSection
	address int64
	origin  int64    // the relocations' offsets count from this far before Data
	frame   *section // for code, its unwind records, chained; for those, the next one
	common  *section // for an unwind record, its common entry
	state   sectionState
}

type sectionState uint8

const (
	unreached sectionState = iota
	reached
	dropped // a second copy of a comdat, or of no use in the output
)

// A symbol is defined if it has a section or is absolute, and imported if it has a library.
type symbol struct {
	obj.Symbol
	section *section
	file    *file
	*imported

	got, stub, threadOffset, threadPair int32 // entries of the tables, plus one
	dynamicIndex                        int32

	isReached, isExported, isDynamic bool
	isAtStub                         bool // its stub stands for it everywhere
}

func (s *symbol) isDefined() bool { return s.Section != obj.Undefined }

func isWeak(s *obj.Symbol) bool { return s.Bind == elf.STB_WEAK || s.Bind == bindUnique }

const maxSectionSize = 1 << 40

func (l *linker) addObject(o *obj.Object) *file {
	f := &file{Object: o, sections: make([]section, len(o.Sections)), symbols: make([]*symbol, len(o.Symbols))}
	l.files = append(l.files, f)
	l.execStack = l.execStack || o.ExecStack
	for i := range o.Sections {
		f.sections[i] = section{Section: &o.Sections[i], file: f}
		l.admit(&f.sections[i])
	}
	for _, group := range o.Groups {
		signature := o.Symbols[group.Signature].Name
		if _, seen := l.comdats[signature]; seen {
			for _, id := range group.Sections {
				f.sections[id].state = dropped
			}
		}
		l.comdats[signature] = struct{}{}
	}
	own := make([]symbol, len(o.Symbols))
	for i := range o.Symbols {
		s := &own[i]
		s.Symbol, s.file = o.Symbols[i], f
		if s.Section >= 0 {
			s.section = &f.sections[s.Section]
		}
		if f.symbols[i] = s; s.Bind != elf.STB_LOCAL {
			f.symbols[i] = l.addGlobal(s)
		}
	}
	for i := range f.sections {
		if s := &f.sections[i]; s.Name == ".eh_frame" && s.state != dropped {
			l.splitFrames(s)
		}
	}
	return f
}

// admit drops a section that the output has no use for, and notices one that needs another linker.
func (l *linker) admit(s *section) {
	const writableCode = elf.SHF_WRITE | elf.SHF_EXECINSTR
	switch name := s.Name; {
	case s.Size > maxSectionSize:
		l.errorf("%s: section %s is too large, at %d bytes", s.file.Name, name, s.Size)
	case s.Flags&writableCode == writableCode:
		l.errorf("%s: section %s is both writable and executable", s.file.Name, name)
	case name == ".init" || name == ".fini":
		l.errorf("%s: section %s is not supported; use %s_array", s.file.Name, name, name)
	case s.Flags&elf.SHF_COMPRESSED != 0:
		l.handOver("%s has compressed sections", s.file.Name)
	case hasStem(name, ".ctors") || hasStem(name, ".dtors") || strings.HasPrefix(name, ".gnu.linkonce."):
		l.handOver("%s has a %s section", s.file.Name, name)
	case s.Flags&flagExclude != 0 || name == ".note.gnu.property" || s.Flags&elf.SHF_ALLOC == 0 && !strings.HasPrefix(name, ".debug_"):
		s.state = dropped
	}
}

// hasStem reports whether name is stem, or stem with a dotted suffix.
func hasStem(name, stem string) bool {
	return strings.HasPrefix(name, stem) && (len(name) == len(stem) || name[len(stem)] == '.')
}

// strength orders the candidates for a name.
func (s *symbol) strength() int {
	switch {
	case !s.isDefined():
		return 0
	case s.Section == obj.Common:
		return 2
	case isWeak(&s.Symbol):
		return 1
	}
	return strongest
}

const strongest = 3

// addGlobal merges s with the symbol of its name, and returns that.
func (l *linker) addGlobal(s *symbol) *symbol {
	if s.section != nil && s.section.Name == ".eh_frame" { // which is cut up, and has no one address
		l.handOver("%s defines %s in .eh_frame", s.file.Name, s.Name)
	}
	if s.section != nil && s.section.state == dropped {
		s.section, s.Section, s.Value = nil, obj.Undefined, 0
	}
	if s.Name == "__gnu_lto_slim" {
		l.handOver("%s holds GCC's intermediate code", s.file.Name)
	} else if s.isDefined() && strings.Contains(s.Name, "@@") {
		l.handOver("%s defines the versioned symbol %s", s.file.Name, s.Name)
	}
	old := l.globals[s.Name]
	if old == nil {
		l.globals[s.Name] = s
		l.ordered = append(l.ordered, s)
		return s
	}
	visibility := old.Visibility
	if visibility == elf.STV_DEFAULT || s.Visibility != elf.STV_DEFAULT && s.Visibility < visibility {
		visibility = s.Visibility
	}
	switch was, is := old.strength(), s.strength(); {
	case is > was:
		old.Symbol, old.section, old.file, old.imported = s.Symbol, s.section, s.file, nil
	case is < was:
	case is == strongest:
		l.errorf("duplicate symbol %s: defined in %s and in %s", s.Name, old.file.Name, s.file.Name)
	case s.Section == obj.Common:
		old.Size, old.Value = max(old.Size, s.Size), max(old.Value, s.Value)
	case !s.isDefined() && !isWeak(&s.Symbol):
		old.Bind = elf.STB_GLOBAL
	}
	old.Visibility = visibility
	return old
}

// global returns the symbol of a name, which is undefined if nothing has mentioned it.
func (l *linker) global(name string, bind elf.SymBind) *symbol {
	return l.addGlobal(&symbol{Symbol: obj.Symbol{Name: name, Section: obj.Undefined, Bind: bind}})
}

// defineAt makes s the start of a section of the linker's own.
func (s *symbol) defineAt(own *section) { s.section, s.Section, s.Value = own, 0, 0 }

// allocate defines s as zeros of its size.
func (s *symbol) allocate(align int64) {
	room := newSection(".bss", elf.SHT_NOBITS, writable, align)
	room.Size, room.file, room.state = min(s.Size, maxSectionSize), s.file, unreached
	s.defineAt(room)
}

const writable = elf.SHF_ALLOC | elf.SHF_WRITE

func newSection(name string, kind elf.SectionType, flags elf.SectionFlag, align int64) *section {
	return &section{Section: &obj.Section{Name: name, Type: kind, Flags: flags, Align: align}, state: reached}
}

func (s *symbol) isVisible() bool {
	return s.Bind != elf.STB_LOCAL && (s.Visibility == elf.STV_DEFAULT || s.Visibility == elf.STV_PROTECTED)
}

// isPreemptible reports whether only the dynamic loader knows which definition s means.
func (l *linker) isPreemptible(s *symbol) bool {
	if !s.isDefined() && s.imported != nil {
		return true
	}
	return l.Kind == Shared && s.Bind != elf.STB_LOCAL && s.Visibility == elf.STV_DEFAULT
}

// address returns the value that the program sees for s.
func (l *linker) address(s *symbol) int64 {
	if s.isAtStub {
		return l.stubAddress(s)
	}
	return l.definitionAddress(s)
}

// definitionAddress returns where s is defined. Only Load knows that of an imported symbol.
func (l *linker) definitionAddress(s *symbol) int64 {
	switch {
	case s.section != nil:
		return s.section.address + s.Value
	case s.Section == obj.Absolute:
		return s.Value
	case l.isLoaded && s.imported != nil:
		return s.library.loadAddress + s.definition.Value
	}
	return 0
}
