package x64

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"mlirc/internal/obj"
)

// A repeat is a .rept that is running.
type repeat struct {
	start int
	left  int64
}

// control runs the directives that choose which statements run. A .rept of no rounds is a false .if.
func (a *assembler) control(name string, in *scanner) bool {
	depth := len(a.conditions)
	active := depth == 0 || a.conditions[depth-1]
	switch name {
	case ".if", ".ifne", ".ifeq", ".ifdef", ".ifndef", ".rept":
		a.conditions = append(a.conditions, false) // in place already, should the condition fail to parse
		if name == ".rept" {
			a.repeats = append(a.repeats, repeat{start: a.next})
		}
		switch {
		case !active:
			in.rest = ""
		case name == ".rept":
			count := a.constant(in)
			a.repeats[len(a.repeats)-1].left, a.conditions[depth] = count, count > 0
		case name == ".ifdef" || name == ".ifndef":
			a.conditions[depth] = a.symbol(in.name()).definedIn == a.pass == (name == ".ifdef")
		default:
			a.conditions[depth] = a.constant(in) == 0 == (name == ".ifeq")
		}
	case ".else", ".endif", ".endr":
		last := len(a.repeats) - 1
		if depth == 0 || name == ".endr" && last < 0 {
			fail("%s ends nothing", name)
		}
		if name == ".else" {
			a.conditions[depth-1] = !active && (depth == 1 || a.conditions[depth-2])
			break
		}
		if name == ".endr" {
			if a.repeats[last].left--; a.repeats[last].left > 0 {
				a.next = a.repeats[last].start
				break
			}
			a.repeats = a.repeats[:last]
		}
		a.conditions = a.conditions[:depth-1]
	default:
		return false
	}
	return true
}

// list calls item for each of a list of items that commas separate.
func (in *scanner) list(item func()) {
	for more := !in.atEnd(); more; more = in.accept(",") {
		item()
	}
}

func (a *assembler) directive(name string, in *scanner) {
	switch name {
	case ".byte":
		a.integers(in, 1)
	case ".short", ".word", ".hword", ".value", ".2byte":
		a.integers(in, 2)
	case ".long", ".int", ".4byte":
		a.integers(in, 4)
	case ".quad", ".8byte":
		a.integers(in, 8)
	case ".float", ".single":
		in.list(func() { a.emit(binary.LittleEndian.AppendUint32(nil, math.Float32bits(float32(in.float(32))))...) })
	case ".double":
		in.list(func() { a.emit(binary.LittleEndian.AppendUint64(nil, math.Float64bits(in.float(64)))...) })
	case ".uleb128":
		in.list(func() { a.emit(binary.AppendUvarint(nil, uint64(a.constant(in)))...) })
	case ".sleb128":
		in.list(func() { a.emit(appendSLEB(nil, a.constant(in))...) })
	case ".ascii":
		in.list(func() { a.emit([]byte(in.quoted())...) })
	case ".asciz", ".string":
		in.list(func() { a.emit([]byte(in.quoted() + "\x00")...) })
	case ".zero", ".skip", ".space":
		a.repeatBytes(a.constant(in), []byte{byte(a.optional(in, 0))})
	case ".fill":
		count, width, n := a.constant(in), a.optional(in, 1), a.optional(in, 0)
		a.repeatBytes(count, binary.LittleEndian.AppendUint64(nil, uint64(uint32(n)))[:min(max(width, 0), 8)])
	case ".nops":
		a.nops(a.constant(in))
	case ".align", ".balign":
		a.align(max(a.constant(in), 1), a.optional(in, -1), a.optional(in, math.MaxInt64))
	case ".p2align":
		a.align(1<<uint64(a.constant(in)), a.optional(in, -1), a.optional(in, math.MaxInt64))
	case ".text", ".data", ".bss":
		a.enterSection(defaultSection(name))
	case ".pushsection":
		a.pushed = append(a.pushed, [2]obj.SectionID{a.current, a.previous})
		fallthrough
	case ".section":
		a.enterSection(a.sectionHeader(in))
	case ".popsection":
		last := len(a.pushed) - 1
		if last < 0 {
			fail("no section was pushed")
		}
		a.current, a.previous, a.pushed = a.pushed[last][0], a.pushed[last][1], a.pushed[:last]
	case ".previous":
		a.current, a.previous = a.previous, a.current
	case ".file", ".ident", ".loc", ".code64", ".att_syntax", ".addrsig", ".addrsig_sym", ".extern", ".cfi_sections":
		in.rest = ""
	default:
		if strings.HasPrefix(name, ".cfi_") {
			a.frameDirective(name, in)
		} else {
			a.symbolDirective(name, in)
		}
	}
}

func (a *assembler) symbolDirective(name string, in *scanner) {
	next := func() *symbol {
		name := in.name()
		if name == "" {
			fail("expected a symbol")
		}
		return a.symbol(name)
	}
	bind := func(s *symbol, bind elf.SymBind) {
		a.unsettled = a.unsettled || s.Bind != bind // references before this one took it for local
		s.Bind = bind
	}
	switch name {
	case ".globl", ".global":
		in.list(func() { s := next(); bind(s, max(s.Bind, elf.STB_GLOBAL)) })
	case ".weak":
		in.list(func() { bind(next(), elf.STB_WEAK) })
	case ".local":
		in.list(func() { next().isLocal = true })
	case ".hidden":
		in.list(func() { next().Visibility = elf.STV_HIDDEN })
	case ".internal":
		in.list(func() { next().Visibility = elf.STV_INTERNAL })
	case ".protected":
		in.list(func() { next().Visibility = elf.STV_PROTECTED })
	case ".set", ".equ", ".equiv":
		s := next()
		in.expect(",")
		a.set(s.Name, a.expression(in))
	case ".size":
		s := next()
		in.expect(",")
		s.Size = a.constant(in)
	case ".type":
		s := next()
		in.accept(",")
		s.Type = lookUp(in.typeName(), map[string]elf.SymType{
			"function": elf.STT_FUNC, "object": elf.STT_OBJECT, "notype": elf.STT_NOTYPE, "tls_object": elf.STT_TLS,
			"gnu_indirect_function": elf.STT_GNU_IFUNC, "gnu_unique_object": elf.STT_OBJECT,
			"STT_FUNC": elf.STT_FUNC, "STT_OBJECT": elf.STT_OBJECT, "STT_TLS": elf.STT_TLS, "STT_GNU_IFUNC": elf.STT_GNU_IFUNC})
	case ".comm", ".lcomm":
		s := next()
		in.expect(",")
		s.Size, s.Type = a.constant(in), elf.STT_OBJECT
		align := a.optional(in, 16)
		if name == ".comm" && !s.isLocal {
			a.define(s, obj.Common, align)
			s.Bind = elf.STB_GLOBAL
			break
		}
		current, previous := a.current, a.previous
		a.enterSection(defaultSection(".bss"))
		a.align(align, 0, align)
		a.label(s.Name)
		a.repeatBytes(s.Size, []byte{0})
		a.current, a.previous = current, previous
	default:
		fail("the directive %s is not supported", name)
	}
}

func (in *scanner) typeName() string {
	_ = in.accept("@") || in.accept("%")
	return in.name()
}

func lookUp[T any](name string, table map[string]T) T {
	found, ok := table[name]
	if !ok {
		fail("unknown type %q", name)
	}
	return found
}

// optional reads a comma and a constant, either of which may be left out.
func (a *assembler) optional(in *scanner, otherwise int64) int64 {
	if !in.accept(",") || in.sees(",") {
		return otherwise
	}
	return a.constant(in)
}

func (a *assembler) integers(in *scanner, width int) {
	in.list(func() { a.emitValue(a.expression(in), width) })
}

func (a *assembler) emitValue(v value, width int) {
	data := make([]byte, width)
	a.fill(data, 0, width, v, asData)
	a.emit(data...)
}

func (in *scanner) float(width int) float64 {
	text := strings.TrimSpace(in.span(func(c byte) bool { return c != ',' }))
	x, err := strconv.ParseFloat(text, width)
	if err != nil {
		fail("%q is not a number of %d bits", text, width)
	}
	return x
}

func appendSLEB(out []byte, n int64) []byte {
	for ; n < -64 || n >= 64; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n)&0x7f)
}

func (a *assembler) repeatBytes(count int64, unit []byte) {
	if s := a.section(); s.Type == elf.SHT_NOBITS && bytes.Equal(unit, []byte{0}) && count >= 0 && count < 1<<40 {
		s.Size += count
		return
	}
	a.checkRoom(count)
	a.checkRoom(count * int64(len(unit)))
	a.emit(bytes.Repeat(unit, int(count))...)
}

func (a *assembler) nops(count int64) {
	a.checkRoom(count)
	a.emit(Nops(nil, int(count))...)
}

// align pads with fill, or with what suits the section if fill is -1, unless that takes over limit bytes.
func (a *assembler) align(align, fill, limit int64) {
	if bits.OnesCount64(uint64(align)) != 1 || uint64(align) > maxOutput {
		fail("an alignment must be a power of two up to %d", maxOutput)
	}
	s := a.section()
	s.Align = max(s.Align, align)
	switch padding := -s.Size & (align - 1); {
	case padding > limit:
	case s.Flags&elf.SHF_EXECINSTR != 0 && (fill == -1 || fill == 0x90):
		a.nops(padding)
	default:
		a.repeatBytes(padding, []byte{byte(max(fill, 0))})
	}
}

// defaultSection returns a section with the type and flags that its name implies.
func defaultSection(name string) *section {
	const writable = elf.SHF_ALLOC | elf.SHF_WRITE
	s := &section{Section: obj.Section{Name: name, Type: elf.SHT_PROGBITS, Align: 1}}
	family, _, _ := strings.Cut(strings.TrimPrefix(name, "."), ".")
	switch family {
	case "text", "init", "fini":
		s.Flags = elf.SHF_ALLOC | elf.SHF_EXECINSTR
	case "rodata", "eh_frame":
		s.Flags = elf.SHF_ALLOC
	case "data":
		s.Flags = writable
	case "bss":
		s.Flags, s.Type = writable, elf.SHT_NOBITS
	case "tdata":
		s.Flags = writable | elf.SHF_TLS
	case "tbss":
		s.Flags, s.Type = writable|elf.SHF_TLS, elf.SHT_NOBITS
	case "init_array", "fini_array", "preinit_array":
		s.Flags, s.Type = writable, sectionTypes()[family]
	}
	return s
}

func sectionTypes() map[string]elf.SectionType {
	return map[string]elf.SectionType{"progbits": elf.SHT_PROGBITS, "nobits": elf.SHT_NOBITS, "note": elf.SHT_NOTE,
		"init_array": elf.SHT_INIT_ARRAY, "fini_array": elf.SHT_FINI_ARRAY, "preinit_array": elf.SHT_PREINIT_ARRAY,
		"unwind": elf.SHT_PROGBITS}
}

type sectionFlag struct {
	letter byte
	flag   elf.SectionFlag
}

var sectionFlags = []sectionFlag{{'a', elf.SHF_ALLOC}, {'w', elf.SHF_WRITE}, {'x', elf.SHF_EXECINSTR}, {'M', elf.SHF_MERGE},
	{'S', elf.SHF_STRINGS}, {'G', elf.SHF_GROUP}, {'T', elf.SHF_TLS}, {'R', 1 << 21}, {'e', 1 << 31}, {'?', 0}}

func (a *assembler) sectionHeader(in *scanner) *section {
	word := func() string {
		if in.sees(`"`) {
			return in.quoted()
		}
		return in.span(func(c byte) bool { return c != ',' && c > ' ' })
	}
	s := defaultSection(word())
	if s.Name == "" {
		fail("expected a section's name")
	}
	if !in.accept(",") {
		return s
	}
	for _, letter := range []byte(in.quoted()) {
		i := slices.IndexFunc(sectionFlags, func(f sectionFlag) bool { return f.letter == letter })
		if i < 0 {
			fail("the section flag %q is not supported", letter)
		}
		s.Flags |= sectionFlags[i].flag
	}
	if in.accept(",") {
		s.Type = lookUp(in.typeName(), sectionTypes())
	}
	if s.Flags&elf.SHF_MERGE != 0 {
		s.EntrySize = a.optional(in, 1)
	}
	if s.Flags&elf.SHF_GROUP != 0 {
		in.expect(",")
		s.group = word()
		if in.accept(",") {
			in.expect("comdat")
		}
	}
	return s
}

// enterSection makes s current, unless a section of its name and group exists already.
func (a *assembler) enterSection(s *section) {
	key := [2]string{s.Name, s.group}
	id, found := a.sectionIDs[key]
	if !found {
		id = obj.SectionID(len(a.sections))
		a.sections, a.sectionIDs[key] = append(a.sections, s), id
	}
	a.current, a.previous = id, a.current
}
