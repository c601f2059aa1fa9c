package lower

// An object is built in four steps: find the definitions that are needed, give each a place in a
// section, write the relocations, and add the tables that the unwinder reads. Everything goes in the
// order of the module's text, or of first use, and never in the order of symbol ids.

import (
	"debug/elf"
	"encoding/binary"
	"slices"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/obj"
)

// Object gathers a module's globals and compiled functions into a relocatable object, leaving out
// discardable definitions that nothing uses. Nil codes are ignored.
func Object(m *ir.Module, codes []*obj.Code, options Options) (*obj.Object, error) {
	return buildObject(m, codes, options, false)
}

// SplitObject is Object with a section for each definition, so that the linker can drop each alone.
// The result shares storage with the module and the codes.
func SplitObject(m *ir.Module, codes []*obj.Code, options Options) (*obj.Object, error) {
	return buildObject(m, codes, options, true)
}

type objectBuilder struct {
	module  *ir.Module
	object  *obj.Object
	shared  bool
	split   bool
	entries []objectEntry // by ir.Symbol
	needed  []ir.Symbol   // the definitions to emit

	common   [sectionKindCount]obj.SectionID // the packed section of each kind, plus one
	named    map[namedSection]obj.SectionID
	comdats  map[string]*comdat
	groups   []*comdat
	sections []sectionState // by obj.SectionID
	stored   int64          // the bytes of the definitions so far that take room in the file
	assembly assemblyState
}

// An objectEntry is what is known of one symbol of the module.
type objectEntry struct {
	code     *obj.Code
	comdat   *comdat
	at, data position     // the symbol's own place, and that of its function's constants
	symbol   obj.SymbolID // plus one, once it is in the object
	pointer  obj.SymbolID // plus one: a word that holds its address
	isInText bool
	isNeeded bool
	isPlaced bool
}

type position struct {
	section obj.SectionID
	offset  int64
}

type comdat struct {
	name     string
	members  []ir.Symbol
	isNeeded bool
	sections []obj.SectionID
}

func buildObject(m *ir.Module, codes []*obj.Code, options Options, split bool) (_ *obj.Object, err error) {
	defer diag.Catch(&err)
	b := &objectBuilder{
		module: m, shared: options.Shared, split: split && !measuresAcrossDefinitions(m),
		object:  &obj.Object{Name: m.Name, ExecStack: m.ExecutableStack.Load()},
		entries: make([]objectEntry, m.SymbolCount()),
		named:   map[namedSection]obj.SectionID{}, comdats: map[string]*comdat{},
	}
	for _, code := range codes {
		if code != nil {
			b.entries[code.Symbol].code = code
		}
	}
	b.assembleModuleText()
	b.findNeeded()
	b.placeDefinitions()
	b.placeAssembly()
	for _, s := range b.needed {
		if m.Symbol(s).Linkage != ir.Private || m.Symbol(s).Kind == ir.Function {
			b.symbol(s)
		}
	}
	for _, s := range b.needed {
		if code := b.entries[s].code; code != nil {
			b.writeFunction(code)
		} else if m.Symbol(s).Kind == ir.Global {
			b.writeGlobal(s)
		}
	}
	b.relocateAssembly()
	b.writeInitialisers(".init_array", elf.SHT_INIT_ARRAY, m.Constructors)
	b.writeInitialisers(".fini_array", elf.SHT_FINI_ARRAY, m.Destructors)
	b.writeUnwindTables()
	b.writeGroups()
	return b.object, nil
}

// home returns the definition whose bytes s lies in.
func home(m *ir.Module, s ir.Symbol) (ir.Symbol, int64) {
	offset := int64(0)
	for steps := 0; ; steps++ {
		info := m.Symbol(s)
		if info.Kind == ir.Function || info.Kind == ir.Global || info.Target == 0 {
			return s, offset
		}
		if steps > len(m.Order) {
			diag.Refuse(info.Loc, "the alias @%s refers to itself", info.Name)
		}
		s, offset = info.Target, offset+info.Offset
	}
}

// measuresAcrossDefinitions reports whether an initialiser holds the distance between two other
// definitions. No relocation can say that, so they must share a section.
func measuresAcrossDefinitions(m *ir.Module) bool {
	for _, s := range m.Order {
		for _, ref := range m.Symbol(s).Data.Refs {
			if ref.Minus != 0 {
				from, _ := home(m, ref.Minus)
				if to, _ := home(m, ref.Symbol); from != s && from != to {
					return true
				}
			}
		}
	}
	return false
}

// defines reports whether the object can hold a definition of s.
func (b *objectBuilder) defines(s ir.Symbol) bool {
	info := b.module.Symbol(s)
	if info.Linkage == ir.AvailableExternally || info.Linkage == ir.Appending || info.Section == "llvm.metadata" {
		return false
	}
	switch info.Kind {
	case ir.Function:
		return b.entries[s].code != nil
	case ir.Global:
		return info.Is(ir.Defined)
	}
	return info.Kind != ir.Label
}

// findNeeded follows references from the definitions that must stay. A comdat stays or goes whole.
func (b *objectBuilder) findNeeded() {
	m := b.module
	var work, tables []ir.Symbol
	need := func(s ir.Symbol) {
		if s != 0 && !b.entries[s].isNeeded {
			b.entries[s].isNeeded = true
			work = append(work, s)
		}
	}
	for _, s := range m.Order {
		if b.entries[s].isInText = true; !b.defines(s) {
			continue
		}
		info := m.Symbol(s)
		if info.Comdat != "" {
			b.joinComdat(s, info.Comdat)
		}
		if !info.Linkage.IsDiscardable() || info.Is(ir.Used) {
			need(s)
		}
	}
	for _, initialiser := range slices.Concat(m.Constructors, m.Destructors) {
		need(initialiser.Function)
		need(initialiser.Key)
	}
	if b.assembly.module != nil {
		b.eachNamedIn(b.assembly.module, need)
	}
	for len(work) > 0 {
		s := work[len(work)-1]
		work = work[:len(work)-1]
		if c := b.entries[s].comdat; c != nil && !c.isNeeded {
			c.isNeeded = true
			for _, member := range c.members {
				need(member)
			}
		}
		b.eachUsedBy(s, need)
		if m.Symbol(s).Kind == ir.Global && !b.entries[s].isInText && b.defines(s) {
			tables = append(tables, s) // made by the optimiser
		}
	}
	b.needed = make([]ir.Symbol, 0, len(m.Order))
	for _, s := range m.Order {
		if b.entries[s].isNeeded && b.defines(s) {
			b.needed = append(b.needed, s)
		}
	}
	b.needed = append(b.needed, tables...)
}

func (b *objectBuilder) joinComdat(s ir.Symbol, name string) {
	c := b.comdats[name]
	if c == nil {
		c = &comdat{name: name}
		b.comdats[name] = c
		b.groups = append(b.groups, c)
	}
	c.members = append(c.members, s)
	b.entries[s].comdat = c
}

// eachUsedBy visits the symbols that the definition of s refers to, and maybe zero.
func (b *objectBuilder) eachUsedBy(s ir.Symbol, visit func(ir.Symbol)) {
	info := b.module.Symbol(s)
	visit(info.Target)
	if !b.defines(s) {
		return
	}
	for _, ref := range info.Data.Refs {
		visit(ref.Symbol)
		visit(ref.Minus)
	}
	code := b.entries[s].code
	if code == nil {
		return
	}
	for i := range code.Refs {
		if target := code.Refs[i].Symbol; !b.entries[target].isNeeded {
			visit(target)
		}
	}
	for _, site := range code.CallSites {
		visit(info.Personality)
		for _, clause := range b.module.Clauses(site.Clauses).List {
			for _, t := range clause.Types {
				visit(t)
			}
		}
	}
	for _, t := range code.TypeInfos {
		visit(t)
	}
	for _, inline := range code.Assembly {
		b.eachNamedIn(inline.Object, visit)
	}
}

// symbol returns the object's symbol for s, adding it at its first use.
func (b *objectBuilder) symbol(s ir.Symbol) obj.SymbolID {
	e := &b.entries[s]
	if e.symbol == 0 {
		e.symbol = b.object.AddSymbol(b.describe(s)) + 1
	}
	return e.symbol - 1
}

func (b *objectBuilder) describe(s ir.Symbol) obj.Symbol {
	info, e := b.module.Symbol(s), &b.entries[s]
	out := obj.Symbol{Name: linkerName(info), Section: obj.Undefined, Bind: elf.STB_GLOBAL}
	out.Visibility = [...]elf.SymVis{ir.Hidden: elf.STV_HIDDEN, ir.Protected: elf.STV_PROTECTED}[info.Visibility]
	switch {
	case info.Linkage == ir.Common && !e.isPlaced:
		out.Section, out.Type = obj.Common, elf.STT_OBJECT
		out.Value, out.Size = b.globalAlign(info), max(b.module.SizeOf(info.Type), 1)
		return out
	case info.Linkage == ir.ExternWeak:
		out.Bind = elf.STB_WEAK
	}
	if !e.isPlaced {
		if info.Linkage.IsLocal() || info.Kind == ir.Label {
			diag.Refuse(info.Loc, "@%s is local to the module and is used, but has no definition", info.Name)
		}
		if info.Is(ir.ThreadLocal) {
			out.Type = elf.STT_TLS
		}
		return out
	}
	out.Section, out.Value = e.at.section, e.at.offset
	if info.Linkage.IsLocal() || info.Kind == ir.Label {
		out.Bind, out.Visibility = elf.STB_LOCAL, elf.STV_DEFAULT
	} else if info.Linkage != ir.External {
		out.Bind = elf.STB_WEAK
	}
	owner, offset := home(b.module, s)
	switch base := b.module.Symbol(owner); {
	case info.Kind == ir.Label:
	case info.Kind == ir.IFunc || info.Kind == ir.Alias && b.module.Symbol(info.Target).Kind == ir.IFunc:
		out.Type = elf.STT_GNU_IFUNC
	case base.Kind == ir.Function:
		out.Type, out.Size = elf.STT_FUNC, max(int64(len(b.entries[owner].code.Text))-offset, 0)
	case base.Is(ir.ThreadLocal):
		out.Type, out.Size = elf.STT_TLS, max(b.module.SizeOf(base.Type)-offset, 0)
	default:
		out.Type, out.Size = elf.STT_OBJECT, max(b.module.SizeOf(base.Type)-offset, 0)
	}
	return out
}

// linkerName drops the mark with which LLVM tells a name that an asm label gave.
func linkerName(info *ir.SymbolInfo) string {
	if len(info.Name) > 1 && info.Name[0] == 1 {
		return info.Name[1:]
	}
	return info.Name
}

// refer adds a relocation at a position. Private data and labels need no symbol of their own.
func (b *objectBuilder) refer(at position, kind elf.R_X86_64, s ir.Symbol, addend int64) {
	e := &b.entries[s]
	if e.symbol == 0 && e.isPlaced && (kind == elf.R_X86_64_PC32 || kind == elf.R_X86_64_64) && b.module.Symbol(s).Kind != ir.IFunc {
		b.referTo(at, kind, e.at, addend)
		return
	}
	b.addReloc(at, kind, b.symbol(s), addend)
}

func (b *objectBuilder) referTo(at position, kind elf.R_X86_64, target position, addend int64) {
	b.addReloc(at, kind, b.sectionSymbol(target.section), target.offset+addend)
}

func (b *objectBuilder) addReloc(at position, kind elf.R_X86_64, symbol obj.SymbolID, addend int64) {
	section := &b.object.Sections[at.section]
	section.Relocs = append(section.Relocs, obj.Reloc{Offset: at.offset, Type: kind, Symbol: symbol, Addend: addend})
}

func (p position) plus(offset int64) position { return position{p.section, p.offset + offset} }

func (b *objectBuilder) writeFunction(code *obj.Code) {
	e := &b.entries[code.Symbol]
	b.fill(e.at, code.Text)
	if len(code.Data) > 0 {
		b.fill(e.data, code.Data)
	}
	for _, entry := range code.Entries {
		b.referTo(e.data.plus(int64(entry.Offset)), elf.R_X86_64_PC32, e.at, int64(entry.Target)+int64(entry.Offset)-int64(entry.Table))
	}
	for _, ref := range code.Refs {
		at := e.at.plus(int64(ref.Offset))
		switch {
		case ref.Symbol == 0:
			b.referTo(at, ref.Type, e.data, ref.Addend)
		case b.isSettled(ref, at.section):
			distance := b.entries[ref.Symbol].at.offset + ref.Addend - at.offset
			binary.LittleEndian.PutUint32(b.object.Sections[at.section].Data[at.offset:], uint32(distance))
		default:
			b.refer(at, ref.Type, ref.Symbol, ref.Addend)
		}
	}
}

// isSettled reports whether a reference from a section is to a local function beside it, and so
// needs no relocation.
func (b *objectBuilder) isSettled(ref obj.Ref, from obj.SectionID) bool {
	target := &b.entries[ref.Symbol]
	return target.code != nil && target.isPlaced && target.at.section == from && !b.sections[from].isBorrowed &&
		(ref.Type == elf.R_X86_64_PLT32 || ref.Type == elf.R_X86_64_PC32) && b.module.Symbol(ref.Symbol).Linkage.IsLocal()
}

func (b *objectBuilder) writeGroups() {
	for _, c := range b.groups {
		if len(c.sections) == 0 {
			continue
		}
		var signature obj.SymbolID
		if i := slices.IndexFunc(c.members, func(s ir.Symbol) bool { return b.module.Symbol(s).Name == c.name }); i >= 0 {
			signature = b.symbol(c.members[i])
		} else {
			signature = b.object.AddSymbol(obj.Symbol{Name: c.name, Section: c.sections[0]})
		}
		b.object.Groups = append(b.object.Groups, obj.Group{Signature: signature, Sections: c.sections})
	}
}
