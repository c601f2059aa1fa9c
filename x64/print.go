package x64

// The printer spells a finished object section by section, so the text holds exactly what the object
// does. Bytes that a listed instruction covers come out as that instruction, and all others as data.
// An assembler gives every instruction the length it has here, since exception tables and debug
// information hold offsets. The frame descriptions alone are left for it to build, from .cfi directives.

import (
	"bufio"
	"cmp"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"

	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/obj"
)

type printer struct {
	*obj.Object
	out       *bufio.Writer
	names     []string // as the text spells each symbol
	prefix    string   // of the labels made here; no symbol starts with it
	labels    map[place]string
	sections  []printedSection
	functions map[place]*function
	line      []byte
}

type printedSection struct {
	marks  []mark
	relocs []obj.Reloc // by rising offset
	items  []item      // by rising offset
	group  string
	tables map[int64]tableEntry
}

// A mark is directives and maybe a label, which go before the byte at an offset.
type mark struct {
	offset int64
	rank   int // among those at one offset
	text   string
	label  string
}

const (
	rankUnwind = iota
	rankEnd
	rankSymbol
	rankStart
	rankLabel
)

// An item is text that stands for some bytes and their relocations.
type item struct {
	offset, size int64
	text         string
}

type tableEntry struct{ target, table place }

type function struct {
	*obj.Code
	symbol      obj.SymbolID
	personality string // the directives that name it and the exception table
}

// Print writes o as assembly for GNU as. The codes are those of m's functions, with their listings.
func Print(w io.Writer, o *obj.Object, m *ir.Module, codes []*obj.Code) error {
	p := &printer{Object: o, out: bufio.NewWriter(w), labels: map[place]string{}, functions: map[place]*function{},
		sections: make([]printedSection, len(o.Sections))}
	if err := p.nameSymbols(); err != nil {
		return err
	}
	for i := range o.Sections {
		if strings.ContainsAny(o.Sections[i].Name, "\x00") {
			return fmt.Errorf("assembly cannot spell the section %q", o.Sections[i].Name)
		}
		p.sections[i].relocs = slices.SortedStableFunc(slices.Values(o.Sections[i].Relocs),
			func(a, b obj.Reloc) int { return cmp.Compare(a.Offset, b.Offset) })
	}
	for _, group := range o.Groups {
		for _, section := range group.Sections {
			p.sections[section].group = p.names[group.Signature]
		}
	}
	functions := p.findFunctions(m, codes)
	p.findPersonalities()
	for _, f := range functions {
		p.listFunction(f)
	}
	for id := range o.Sections {
		if o.Sections[id].Type != obj.UnwindType {
			p.listRelocations(obj.SectionID(id))
		}
	}
	p.declareSymbols()
	seen := map[[2]string]int{}
	for id, section := range o.Sections {
		if key := [2]string{section.Name, p.sections[id].group}; section.Type != obj.UnwindType && section.Name != stackNote {
			p.printSection(obj.SectionID(id), seen[key])
			seen[key]++
		}
	}
	flags := ""
	if o.ExecStack {
		flags = "x"
	}
	fmt.Fprintf(p.out, "\n\t.section %s, %q, @progbits\n", stackNote, flags)
	return p.out.Flush()
}

const stackNote = ".note.GNU-stack"

// isPlain reports whether a name can stand anywhere in an instruction without quotes.
func isPlain(name string) bool {
	return name != "" && name != "." && !isDigit(name[0]) && name[0] != '$' &&
		!strings.ContainsFunc(name, func(r rune) bool { return r >= 0x80 || !isNameByte(byte(r)) })
}

// nameSymbols quotes the names that need it. GNU as has no way to spell a few: a local symbol with
// such a name gets another, and a global one is an error.
func (p *printer) nameSymbols() error {
	taken := map[string]bool{".text": true, ".data": true, ".bss": true, ".eh_frame": true}
	for _, section := range p.Sections {
		taken[section.Name] = true
	}
	p.prefix, p.names = ".L", make([]string, len(p.Symbols))
	for _, s := range p.Symbols {
		for strings.HasPrefix(s.Name, p.prefix) && strings.Trim(s.Name[len(p.prefix):], "_s0123456789") == "" {
			p.prefix += "x"
		}
	}
	for _, local := range []bool{false, true} {
		for id, s := range p.Symbols {
			if s.Type == elf.STT_SECTION || s.Bind == elf.STB_LOCAL != local {
				continue
			}
			switch impossible := s.Name == "" || s.Name[0] == '%' || taken[s.Name] || strings.ContainsAny(s.Name, "\n\x00\x01\x02"); {
			case impossible && !local:
				return fmt.Errorf("assembly cannot spell the symbol %q", s.Name)
			case impossible:
				p.names[id] = fmt.Sprintf("%ss%d", p.prefix, id)
			case isPlain(s.Name):
				p.names[id] = s.Name
			default:
				p.names[id] = `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(s.Name) + `"`
			}
			taken[s.Name] = true
		}
	}
	return nil
}

func (p *printer) mark(at place, rank int, text, label string) {
	s := &p.sections[at.section]
	s.marks = append(s.marks, mark{at.offset, rank, text, label})
}

// label returns an expression for a place, which may lie outside its section.
func (p *printer) label(at place) string {
	inside := place{at.section, min(max(at.offset, 0), p.Sections[at.section].Size)}
	name := p.labels[inside]
	if name == "" {
		name = fmt.Sprintf("%s%d", p.prefix, len(p.labels))
		p.labels[inside] = name
		p.mark(inside, rankLabel, "", name)
	}
	return plus(name, at.offset-inside.offset)
}

func plus(name string, n int64) string {
	if n == 0 {
		return name
	}
	return fmt.Sprintf("%s%+d", name, n)
}

func (p *printer) placeOf(r obj.Reloc) place {
	return place{p.Symbols[r.Symbol].Section, p.Symbols[r.Symbol].Value + r.Addend}
}

// target returns the expression for what r refers to, moved by n bytes.
func (p *printer) target(r obj.Reloc, modifier string, n int64) string {
	if r.Addend += n; p.Symbols[r.Symbol].Type == elf.STT_SECTION {
		return p.label(p.placeOf(r)) + modifier
	}
	return plus(p.names[r.Symbol]+modifier, r.Addend)
}

func (p *printer) isQuoted(s obj.SymbolID) bool { return strings.HasPrefix(p.names[s], `"`) }

func (p *printer) findFunctions(m *ir.Module, codes []*obj.Code) (found []*function) {
	byName := map[string]*obj.Code{}
	for _, code := range codes {
		if code != nil {
			byName[strings.TrimPrefix(m.Symbol(code.Symbol).Name, "\x01")] = code
		}
	}
	for id, s := range p.Symbols {
		if code := byName[s.Name]; code != nil && s.Type == elf.STT_FUNC && s.Section >= 0 && s.Size == int64(len(code.Text)) {
			f := &function{Code: code, symbol: obj.SymbolID(id)}
			p.functions[place{s.Section, s.Value}], found = f, append(found, f)
			delete(byName, s.Name)
		}
	}
	return found
}

// findPersonalities reads the frame descriptions for the functions' personalities and exception
// tables. A record's relocations are a personality's pointer, or else a function and maybe its table.
func (p *printer) findPersonalities() {
	for id, section := range p.Sections {
		if section.Type != obj.UnwindType {
			continue
		}
		for start, end := int64(0), int64(0); start < section.Size; start = end {
			end = start + 4 + int64(binary.LittleEndian.Uint32(section.Data[start:]))
			if own := p.relocsIn(obj.SectionID(id), start, end); len(own) == 2 {
				common := start + 4 - int64(binary.LittleEndian.Uint32(section.Data[start+4:]))
				pointer := p.relocsIn(obj.SectionID(id), common, start)[0]
				p.functions[p.placeOf(own[0])].personality = fmt.Sprintf("\t.cfi_personality 0x9b, %s\n\t.cfi_lsda 0x1b, %s\n",
					p.label(p.placeOf(pointer)), p.label(p.placeOf(own[1])))
			}
		}
	}
}

func (p *printer) relocsIn(section obj.SectionID, start, end int64) []obj.Reloc {
	relocs := p.sections[section].relocs
	find := func(offset int64) int {
		i, _ := slices.BinarySearchFunc(relocs, offset, func(r obj.Reloc, offset int64) int { return cmp.Compare(r.Offset, offset) })
		return i
	}
	return relocs[find(start):find(end)]
}

func (p *printer) declareSymbols() {
	types := map[elf.SymType]string{elf.STT_FUNC: "function", elf.STT_OBJECT: "object", elf.STT_TLS: "tls_object",
		elf.STT_GNU_IFUNC: "gnu_indirect_function"}
	for id, s := range p.Symbols {
		name, text := p.names[id], ""
		if name == "" || s.Type == elf.STT_FILE {
			continue
		}
		if s.Bind == elf.STB_WEAK {
			text = "\t.weak " + name + "\n"
		} else if s.Bind != elf.STB_LOCAL && s.Section != obj.Undefined {
			text = "\t.globl " + name + "\n"
		}
		if s.Visibility != elf.STV_DEFAULT {
			text += "\t." + strings.ToLower(strings.TrimPrefix(s.Visibility.String(), "STV_")) + " " + name + "\n"
		}
		if types[s.Type] != "" {
			text += "\t.type " + name + ", @" + types[s.Type] + "\n"
		}
		switch at := (place{s.Section, s.Value}); s.Section {
		case obj.Undefined:
			p.out.WriteString(text)
		case obj.Absolute:
			fmt.Fprintf(p.out, "%s\t.set %s, %d\n", text, name, s.Value)
		case obj.Common:
			fmt.Fprintf(p.out, "%s\t.comm %s, %d, %d\n", text, name, s.Size, s.Value)
		default:
			if f := p.functions[at]; s.Size != 0 && (f == nil || f.symbol != obj.SymbolID(id)) {
				text += fmt.Sprintf("\t.size %s, %d\n", name, s.Size)
			}
			if s.Value < 0 || s.Value > p.Sections[s.Section].Size {
				fmt.Fprintf(p.out, "%s\t.set %s, %s\n", text, name, p.label(at))
			} else {
				p.mark(at, rankSymbol, "\n"+text, name)
			}
		}
	}
}

// listRelocations adds items for the relocations that no instruction stands for.
func (p *printer) listRelocations(id obj.SectionID) {
	s := &p.sections[id]
	byOffset := func(a, b item) int { return cmp.Compare(a.offset, b.offset) }
	slices.SortFunc(s.items, byOffset)
	instructions := s.items
	for _, r := range s.relocs {
		for len(instructions) > 0 && instructions[0].offset+instructions[0].size <= r.Offset {
			instructions = instructions[1:]
		}
		if len(instructions) > 0 && instructions[0].offset <= r.Offset {
			continue
		}
		add := func(size int64, text string) { s.items = append(s.items, item{r.Offset, size, text}) }
		switch entry, isEntry := s.tables[r.Offset]; {
		case isEntry:
			add(4, ".long "+p.label(entry.target)+" - "+p.label(entry.table))
		case r.Type == elf.R_X86_64_64 && !p.isQuoted(r.Symbol):
			add(8, ".quad "+p.target(r, "", 0))
		case r.Type == elf.R_X86_64_32 && !p.isQuoted(r.Symbol):
			add(4, ".long "+p.target(r, "", 0))
		case r.Type == elf.R_X86_64_PC32 && !p.isQuoted(r.Symbol):
			add(4, ".long "+p.target(r, "", 0)+" - .")
		default:
			add(0, fmt.Sprintf(".reloc ., %v, %s", r.Type, p.target(r, "", 0)))
		}
	}
	slices.SortStableFunc(s.items, byOffset)
}

// printSection prints a section, of which the text already has the given number with its name and group.
func (p *printer) printSection(id obj.SectionID, namesakes int) {
	section, s := &p.Sections[id], &p.sections[id]
	flags := section.Flags &^ elf.SHF_GROUP
	if s.group != "" {
		flags |= elf.SHF_GROUP
	}
	header := append(isa.AppendQuoted([]byte("\n\t.section "), []byte(section.Name)), `, "`...)
	for _, f := range sectionFlags {
		if flags&f.flag != 0 {
			header = append(header, f.letter)
		}
	}
	typeName := "progbits"
	for name, t := range sectionTypes() {
		if t == section.Type && t != elf.SHT_PROGBITS {
			typeName = name
		}
	}
	header = append(append(header, `", @`...), typeName...)
	if flags&elf.SHF_MERGE != 0 {
		header = fmt.Appendf(header, ", %d", section.EntrySize)
	}
	if s.group != "" {
		header = fmt.Appendf(header, ", %s, comdat", s.group)
	}
	if namesakes > 0 && section.Name != ".eh_frame" {
		header = fmt.Appendf(header, ", unique, %d", namesakes)
	}
	fmt.Fprintf(p.out, "%s\n\t.balign %d\n", header, max(section.Align, 1))

	slices.SortStableFunc(s.marks, func(a, b mark) int { return cmp.Or(cmp.Compare(a.offset, b.offset), a.rank-b.rank) })
	marks, items := s.marks, s.items
	for at := int64(0); ; {
		for ; len(marks) > 0 && marks[0].offset <= at; marks = marks[1:] {
			if p.out.WriteString(marks[0].text); marks[0].label != "" {
				p.out.WriteString(marks[0].label + ":\n")
			}
		}
		end := section.Size
		if len(marks) > 0 {
			end = marks[0].offset
		}
		switch {
		case len(items) > 0 && items[0].offset == at && at+items[0].size > end:
			// A label inside an item is defined by its distance.
			if p.out.WriteString(marks[0].text); marks[0].label != "" {
				fmt.Fprintf(p.out, "\t.set %s, .+%d\n", marks[0].label, end-at)
			}
			marks = marks[1:]
		case len(items) > 0 && items[0].offset == at:
			fmt.Fprintf(p.out, "\t%s\n", items[0].text)
			at, items = at+items[0].size, items[1:]
		case at == section.Size:
			return
		default:
			if len(items) > 0 {
				end = min(end, items[0].offset)
			}
			p.printData(section, at, end)
			at = end
		}
	}
}

// printData prints the bytes from start to end as runs of one byte, strings and numbers.
func (p *printer) printData(section *obj.Section, start, end int64) {
	stored := int64(len(section.Data))
	data := section.Data[min(start, stored):min(end, stored)]
	zeros := end - start - int64(len(data))
	isCode := section.Flags&elf.SHF_EXECINSTR != 0
	for len(data) > 0 {
		run, text := prefixLength(data, func(c byte) bool { return c == data[0] }), 0
		if run < 8 && !isCode {
			text = prefixLength(data[:min(len(data), 100)], func(c byte) bool { return c >= ' ' && c <= '~' || c == '\n' || c == '\t' })
		}
		n := min(len(data), 16)
		switch line := p.line[:0]; {
		case run >= 8 || run > 1 && run == len(data):
			n, p.line = run, fmt.Appendf(line, "\t.skip %d, %d", run, data[0])
		case text >= 2 && text < len(data) && data[text] == 0:
			n, p.line = text+1, isa.AppendQuoted(append(line, "\t.asciz "...), data[:text])
		case text >= 4:
			n, p.line = text, isa.AppendQuoted(append(line, "\t.ascii "...), data[:text])
		default:
			p.line = appendBytes(append(line, '\t'), data[:n])
		}
		p.out.Write(append(p.line, '\n'))
		data = data[n:]
	}
	if zeros > 0 {
		fmt.Fprintf(p.out, "\t.zero %d\n", zeros)
	}
}

func appendBytes(out, data []byte) []byte {
	const digits = "0123456789abcdef"
	out = append(out, ".byte "...)
	for _, c := range data {
		out = append(out, '0', 'x', digits[c>>4], digits[c&15], ',')
	}
	return out[:len(out)-1]
}

func prefixLength(data []byte, ok func(byte) bool) int {
	if n := slices.IndexFunc(data, func(c byte) bool { return !ok(c) }); n >= 0 {
		return n
	}
	return len(data)
}
