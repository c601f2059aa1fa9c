package elf

import (
	"debug/elf"
	"errors"
	"fmt"
	"strings"

	"mlirc/internal/obj"
)

const (
	stackNote    = ".note.GNU-stack"
	maxAlignment = 1 << 30
)

// Read parses a relocatable object file. The result shares data. Every index in it is valid, and
// every relocation starts inside its section.
func Read(name string, data []byte) (*obj.Object, error) {
	f, err := parseFile(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return readObject(name, f)
}

func readObject(name string, f *parsedFile) (*obj.Object, error) {
	if f.kind != elf.ET_REL {
		return nil, fmt.Errorf("%s: not a relocatable object", name)
	}
	r := objectReader{file: f, object: &obj.Object{Name: name}, ids: make([]obj.SectionID, len(f.sections)), budget: len(f.data)}
	for _, step := range []func() error{r.readSections, r.readSymbols, r.readRelocsAndGroups} {
		if err := step(); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return r.object, nil
}

type objectReader struct {
	file   *parsedFile
	object *obj.Object
	ids    []obj.SectionID // by index in the file; Undefined for the tables that obj.Object absorbs
	budget int             // bytes of tables left to decode, so that overlapping ones cannot multiply
}

// nameAt returns a string of a string table without copying it.
func nameAt(table string, offset uint32) string {
	name, _, _ := strings.Cut(table[min(int(offset), len(table)):], "\x00")
	return name
}

func (r *objectReader) section(index uint32) obj.SectionID {
	if int(index) >= len(r.ids) {
		return obj.Undefined
	}
	return r.ids[index]
}

func isAlignment(align int64) bool {
	return align >= 0 && align <= maxAlignment && align&(align-1) == 0
}

func (r *objectReader) readSections() error {
	names := string(r.file.names)
	for i, h := range r.file.sections {
		r.ids[i] = obj.Undefined
		name := nameAt(names, h.name)
		switch h.kind {
		case elf.SHT_NULL, elf.SHT_SYMTAB, elf.SHT_STRTAB, elf.SHT_RELA, elf.SHT_GROUP, elf.SHT_SYMTAB_SHNDX:
			continue
		case elf.SHT_REL:
			return fmt.Errorf("section %s has relocations without addends, which x86-64 does not use", name)
		}
		if name == stackNote {
			r.object.ExecStack = h.flags&elf.SHF_EXECINSTR != 0
			continue
		}
		if !isAlignment(h.align) {
			return fmt.Errorf("section %s has the invalid alignment %d", name, h.align)
		}
		r.ids[i] = r.object.AddSection(obj.Section{
			Name: name, Type: h.kind, Flags: h.flags &^ elf.SHF_GROUP, Align: h.align, EntrySize: h.entrySize,
			Size: h.size, Data: r.file.contents(uint32(i)),
		})
	}
	return nil
}

// readSymbols keeps the file's numbering, with the null symbol as an absolute zero.
func (r *objectReader) readSymbols() error {
	f := r.file
	index := f.find(elf.SHT_SYMTAB)
	table, wide := f.contents(index), f.contents(f.find(elf.SHT_SYMTAB_SHNDX))
	names := string(f.contents(f.sections[index].link))
	r.object.Symbols = make([]obj.Symbol, len(table)/symbolSize)
	for i := range r.object.Symbols {
		name, s, section := decodeSymbol(table[i*symbolSize:])
		s.Name = nameAt(names, name)
		switch {
		case i == 0:
			s = obj.Symbol{Section: obj.Absolute}
		case section == elf.SHN_ABS:
			s.Section = obj.Absolute
		case section == elf.SHN_UNDEF:
			s.Section = obj.Undefined
		case section == elf.SHN_COMMON:
			if s.Section = obj.Common; !isAlignment(s.Value) || s.Size < 0 {
				return fmt.Errorf("the common symbol %s has an invalid size or alignment", s.Name)
			}
		default:
			number := uint32(section)
			if section == elf.SHN_XINDEX && 4*i+4 <= len(wide) {
				number = le.Uint32(wide[4*i:])
			}
			if int(number) >= len(r.ids) {
				return fmt.Errorf("symbol %s is in a section that does not exist", s.Name)
			}
			if s.Section = r.ids[number]; s.Section == obj.Undefined {
				s.Section = obj.Absolute // it names a table, such as a group
			}
			if s.Type == elf.STT_SECTION && s.Name == "" {
				s.Name = string(f.names.at(f.sections[number].name))
			}
		}
		r.object.Symbols[i] = s
	}
	return nil
}

func (r *objectReader) readRelocsAndGroups() error {
	for i, h := range r.file.sections {
		if h.kind != elf.SHT_RELA && h.kind != elf.SHT_GROUP {
			continue
		}
		table := r.file.contents(uint32(i))
		if r.budget -= len(table); r.budget < 0 {
			return errors.New("its relocation or group sections overlap")
		}
		read := r.readRelocs
		if h.kind == elf.SHT_GROUP {
			read = r.readGroup
		}
		if err := read(h.info, table); err != nil {
			return err
		}
	}
	return nil
}

func (r *objectReader) readRelocs(target uint32, table []byte) error {
	id := r.section(target)
	if id == obj.Undefined {
		return errors.New("it has relocations for a section that cannot take any")
	}
	s := &r.object.Sections[id]
	if s.Relocs != nil {
		return fmt.Errorf("section %s has two tables of relocations", s.Name)
	}
	s.Relocs = make([]obj.Reloc, len(table)/relocSize)
	for i := range s.Relocs {
		record := table[i*relocSize:]
		offset, symbol := le.Uint64(record), le.Uint32(record[12:])
		if offset > uint64(len(s.Data)) || int(symbol) >= len(r.object.Symbols) {
			return fmt.Errorf("relocation %d of section %s has an invalid offset or symbol", i, s.Name)
		}
		s.Relocs[i] = obj.Reloc{Offset: int64(offset), Type: elf.R_X86_64(le.Uint32(record[8:])), Symbol: obj.SymbolID(symbol), Addend: int64(le.Uint64(record[16:]))}
	}
	return nil
}

func (r *objectReader) readGroup(signature uint32, table []byte) error {
	if len(table) < 4 || int(signature) >= len(r.object.Symbols) {
		return errors.New("a section group is malformed")
	}
	if le.Uint32(table)&groupComdat == 0 {
		return nil
	}
	group := obj.Group{Signature: obj.SymbolID(signature)}
	for at := 4; at+4 <= len(table); at += 4 {
		if id := r.section(le.Uint32(table[at:])); id != obj.Undefined {
			group.Sections = append(group.Sections, id)
		}
	}
	r.object.Groups = append(r.object.Groups, group)
	return nil
}
