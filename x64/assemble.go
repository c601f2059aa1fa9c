package x64

// The assembler runs over the whole source until no symbol moves. A symbol that is defined further
// on has the value that the previous pass gave it, so an error counts only in the last pass. Branches
// start short and only grow, and operands that look ahead are always wide, so the passes converge.

import (
	"debug/elf"
	"fmt"
	"strings"

	"mlirc/internal/obj"
)

const (
	maxOutput      = 1 << 26 // bytes in all sections, not counting those that hold only zeros
	maxRepeated    = 1 << 21 // bytes of text that .rept runs
	relaxingPasses = 8       // after these, every branch is long
	maxPasses      = 32
)

type statement struct {
	text string
	line int
}

type symbol struct {
	obj.Symbol
	alias     value // what a symbol set to an undefined one stands for
	definedIn int   // the last pass that defined it
	settled   place // where the previous pass left it
	isSet     bool  // by .set, which may do it again
	isLocal   bool  // by .local
	relocated bool
	id        obj.SymbolID
}

type place struct {
	section obj.SectionID
	offset  int64
}

type section struct {
	obj.Section
	group   string
	targets []*symbol // of each relocation
}

type assembler struct {
	statements []statement
	symbols    map[string]*symbol
	order      []*symbol
	longJumps  map[int]bool // by the branch's ordinal
	pass       int
	passState
}

type passState struct {
	sections          []*section
	sectionIDs        map[[2]string]obj.SectionID // by name and group
	current, previous obj.SectionID
	pushed            [][2]obj.SectionID
	numbered          map[string]int // how often each numeric label has been defined
	conditions        []bool
	repeats           []repeat
	next, repeated    int   // the next statement, and how much text .rept has run
	stored            int64 // bytes
	branches          int
	unsettled         bool
	frame             frameState
	err               error
}

// A problem abandons the current statement.
type problem string

func fail(format string, args ...any) { panic(problem(fmt.Sprintf(format, args...))) }

// Assemble turns AT&T assembly into an object whose first section is .text.
func Assemble(source string) (*obj.Object, error) {
	a := assembler{statements: split(source), symbols: map[string]*symbol{}, longJumps: map[int]bool{}}
	for a.pass = 1; a.pass <= maxPasses; a.pass++ {
		a.runPass()
		if a.unsettled {
			continue
		}
		if a.err != nil {
			return nil, a.err
		}
		return a.object()
	}
	return nil, fmt.Errorf("the addresses of the labels depend on themselves")
}

// split cuts source into statements and drops the comments.
func split(source string) (statements []statement) {
	var text []byte
	line := 1
	for rest := source + "\n"; rest != ""; {
		n := 1
		switch c := rest[0]; {
		case c == '\n' || c == ';':
			if trimmed := strings.TrimSpace(string(text)); trimmed != "" {
				statements = append(statements, statement{trimmed, line})
			}
			text = text[:0]
		case c == '#' || strings.HasPrefix(rest, "//"):
			n = strings.IndexByte(rest, '\n')
		case strings.HasPrefix(rest, "/*"):
			comment, _, _ := strings.Cut(rest[2:], "*/")
			n = min(len(comment)+4, max(len(rest)-1, 2))
			text = append(text, ' ')
		default:
			n = tokenLength(rest)
			text = append(text, rest[:n]...)
		}
		line += strings.Count(rest[:n], "\n")
		rest = rest[n:]
	}
	return statements
}

// tokenLength returns the length of the string or character constant that starts text, or else 1.
func tokenLength(text string) int {
	switch {
	case text[0] == '"':
		for n := 1; n < len(text); n++ {
			switch text[n] {
			case '\n':
				return n
			case '"':
				return n + 1
			case '\\':
				if n+1 < len(text) && text[n+1] != '\n' {
					n++
				}
			}
		}
		return len(text)
	case text[0] == '\'' && len(text) > 2 && text[2] == '\'':
		return 3
	}
	return 1
}

func (a *assembler) runPass() {
	a.passState = passState{numbered: map[string]int{}, sectionIDs: map[[2]string]obj.SectionID{}}
	a.enterSection(defaultSection(".text"))
	for a.next < len(a.statements) {
		a.next++
		a.run(a.statements[a.next-1])
	}
	if a.err == nil && (len(a.conditions)+len(a.repeats) > 0 || a.frame.open) {
		a.err = fmt.Errorf("the text ends inside .if, .rept or .cfi_startproc")
	}
	for _, s := range a.order {
		if s.definedIn != a.pass {
			s.Section, s.Value = obj.Undefined, 0
		}
		now := place{s.Section, s.Value}
		a.unsettled = a.unsettled || now != s.settled
		s.settled = now
	}
}

func (a *assembler) run(s statement) {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case problem:
			if a.err == nil {
				a.err = fmt.Errorf("line %d: %s, in %.80q", s.line, p, s.text)
			}
		default:
			panic(p)
		}
	}()
	if len(a.repeats) > 0 {
		if a.repeated += len(s.text); a.repeated > maxRepeated {
			a.next = len(a.statements)
			fail(".rept runs more than %d bytes of text", maxRepeated)
		}
	}
	for in := (scanner{rest: s.text}); !in.atEnd(); {
		name := in.name()
		switch {
		case a.control(name, &in):
		case len(a.conditions) > 0 && !a.conditions[len(a.conditions)-1]:
			return
		case name == "":
			fail("expected an instruction, a directive or a label")
		case in.accept(":"):
			a.label(name)
			continue
		case in.accept("="):
			a.set(name, a.expression(&in))
		case name[0] == '.':
			a.directive(strings.ToLower(name), &in)
		case prefixByte(name) != 0:
			a.emit(prefixByte(name))
			continue
		default:
			a.instruction(strings.ToLower(name), &in)
		}
		if !in.atEnd() {
			fail("unexpected %.20q", in.rest)
		}
	}
}

func (a *assembler) symbol(name string) *symbol {
	s := a.symbols[name]
	if s == nil {
		s = &symbol{Symbol: obj.Symbol{Name: name, Section: obj.Undefined}, settled: place{section: obj.Undefined}}
		a.symbols[name], a.order = s, append(a.order, s)
	}
	return s
}

// numberedPrefix starts the names of numeric labels, which no source can spell.
const numberedPrefix = ".L\x02"

func (a *assembler) numberedLabel(digits string, instance int) *symbol {
	return a.symbol(fmt.Sprintf("%s%s.%d", numberedPrefix, digits, instance))
}

func (a *assembler) label(name string) {
	if strings.Trim(name, "0123456789") == "" {
		a.numbered[name]++
		name = a.numberedLabel(name, a.numbered[name]).Name
	}
	a.define(a.symbol(name), a.current, a.offset())
}

func (a *assembler) define(s *symbol, section obj.SectionID, offset int64) {
	if s.definedIn == a.pass && !s.isSet {
		fail("%s is already defined", s.Name)
	}
	s.Section, s.Value, s.definedIn, s.alias = section, offset, a.pass, value{}
}

// here returns a symbol for the current place.
func (a *assembler) here() *symbol {
	a.label("")
	return a.numberedLabel("", a.numbered[""])
}

func (a *assembler) set(name string, v value) {
	if v.minus != nil || v.modifier != "" || name == "." {
		fail("%s cannot be set to this expression", name)
	}
	s := a.symbol(name)
	switch {
	case v.symbol == nil:
		a.define(s, obj.Absolute, v.n)
	case v.symbol.Section >= 0:
		a.define(s, v.symbol.Section, v.symbol.Value+v.n)
	default:
		a.define(s, obj.Undefined, 0)
		s.alias = v
	}
	s.isSet = true
}

func (a *assembler) section() *section { return a.sections[a.current] }
func (a *assembler) offset() int64     { return a.section().Size }

func (a *assembler) emit(data ...byte) {
	s := a.section()
	if s.Type != elf.SHT_NOBITS {
		a.checkRoom(int64(len(data)))
		s.Data, a.stored = append(s.Data, data...), a.stored+int64(len(data))
	} else if strings.Trim(string(data), "\x00") != "" {
		fail("section %s holds only zeros", s.Name)
	}
	s.Size += int64(len(data))
}

func (a *assembler) checkRoom(n int64) {
	if n < 0 || n > maxOutput-a.stored {
		fail("the output must stay between 0 and %d bytes", maxOutput)
	}
}

func (a *assembler) object() (*obj.Object, error) {
	o := new(obj.Object)
	for _, s := range a.sections {
		if s.group != "" {
			a.symbol(s.group).relocated = true
		}
		for _, target := range s.targets {
			target.relocated = true
		}
	}
	for _, s := range a.order {
		undefined := s.Section == obj.Undefined
		switch {
		case s.alias.symbol != nil && s.Bind != elf.STB_LOCAL:
			return nil, fmt.Errorf("%s is set to %s, which this assembly does not define", s.Name, s.alias.symbol.Name)
		case s.relocated && undefined && strings.HasPrefix(s.Name, numberedPrefix):
			digits, _, _ := strings.Cut(s.Name[len(numberedPrefix):], ".")
			return nil, fmt.Errorf("the local label %s is not defined", digits)
		case !s.relocated && s.Bind == elf.STB_LOCAL && (undefined || strings.HasPrefix(s.Name, ".L")):
			continue
		case undefined && s.Bind == elf.STB_LOCAL:
			s.Bind = elf.STB_GLOBAL
		case s.Section >= 0 && a.sections[s.Section].Flags&elf.SHF_TLS != 0:
			s.Type = elf.STT_TLS
		}
		s.id = obj.SymbolID(len(o.Symbols))
		o.Symbols = append(o.Symbols, s.Symbol)
	}
	groups := map[string]int{}
	for id, s := range a.sections {
		for i, target := range s.targets {
			s.Relocs[i].Symbol = target.id
		}
		o.Sections = append(o.Sections, s.Section)
		if s.Name == ".note.GNU-stack" {
			o.ExecStack = s.Flags&elf.SHF_EXECINSTR != 0
		}
		if s.group == "" {
			continue
		}
		if _, found := groups[s.group]; !found {
			groups[s.group], o.Groups = len(o.Groups), append(o.Groups, obj.Group{Signature: a.symbols[s.group].id})
		}
		group := &o.Groups[groups[s.group]]
		group.Sections = append(group.Sections, obj.SectionID(id))
	}
	return o, nil
}
