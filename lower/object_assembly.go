package lower

// Module and inline assembly arrive as small objects. Their sections are copied in, and their symbols
// are tied by name to the module's and to one another's, as if all had been one assembly file.

import (
	"debug/elf"
	"strings"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/obj"
	"mlirc/x64"
)

type assemblyState struct {
	module *obj.Object
	pieces []assemblyPiece
	names  map[string]obj.SymbolID
}

type assemblyPiece struct {
	object   *obj.Object
	loc      ir.Loc
	sections []position
	symbols  []obj.SymbolID // plus one, for those that it defines
}

func (b *objectBuilder) assembleModuleText() {
	if len(b.module.ModuleAsm) == 0 {
		return
	}
	var err error
	if b.assembly.module, err = x64.Assemble(strings.Join(b.module.ModuleAsm, "\n")); err != nil {
		diag.Refuse(0, "in the module's assembly: %v", err)
	}
}

// lookup returns the module's symbol that assembly text calls name.
func (b *objectBuilder) lookup(name string) ir.Symbol {
	if s := b.module.Lookup([]byte(name)); s != 0 {
		return s
	}
	return b.module.Lookup([]byte("\x01" + name))
}

func (b *objectBuilder) eachNamedIn(o *obj.Object, visit func(ir.Symbol)) {
	if o == nil {
		return
	}
	for i := range o.Symbols {
		if o.Symbols[i].Section == obj.Undefined {
			visit(b.lookup(o.Symbols[i].Name))
		}
	}
}

func (b *objectBuilder) placeAssembly() {
	b.assembly.names = map[string]obj.SymbolID{}
	if b.assembly.module != nil {
		b.placePiece(assemblyPiece{object: b.assembly.module}, nil)
	}
	for _, s := range b.needed {
		e := &b.entries[s]
		if e.code == nil {
			continue
		}
		for _, inline := range e.code.Assembly {
			if inline.Object != nil {
				first := []position{e.at.plus(int64(inline.Offset))}
				b.placePiece(assemblyPiece{object: inline.Object, loc: b.module.Symbol(s).Loc, sections: first}, e.comdat)
			}
		}
	}
}

// placePiece adds the sections that the piece has no place for yet, and the symbols that it defines.
func (b *objectBuilder) placePiece(piece assemblyPiece, c *comdat) {
	o := piece.object
	b.object.ExecStack = b.object.ExecStack || o.ExecStack
	for i := len(piece.sections); i < len(o.Sections); i++ {
		section := o.Sections[i]
		section.Relocs = nil
		piece.sections = append(piece.sections, position{section: b.addSection(section, c)})
	}
	piece.symbols = make([]obj.SymbolID, len(o.Symbols))
	for i, symbol := range o.Symbols {
		if symbol.Section == obj.Undefined || symbol.Type == elf.STT_SECTION {
			continue
		}
		if symbol.Section >= 0 {
			at := piece.sections[symbol.Section]
			symbol.Section, symbol.Value = at.section, at.offset+symbol.Value
		}
		id := b.object.AddSymbol(symbol)
		piece.symbols[i] = id + 1
		s := b.lookup(symbol.Name)
		_, isKnown := b.assembly.names[symbol.Name]
		if isKnown = isKnown || s != 0 && b.defines(s); isKnown && symbol.Bind != elf.STB_LOCAL {
			diag.Refuse(piece.loc, "assembly text defines %s, which is already defined", symbol.Name)
		} else if !isKnown {
			b.assembly.names[symbol.Name] = id
			if s != 0 {
				b.entries[s].symbol = id + 1
			}
		}
	}
	for _, group := range o.Groups {
		own := &comdat{name: o.Symbols[group.Signature].Name}
		for _, section := range group.Sections {
			own.sections = append(own.sections, piece.sections[section].section)
		}
		if c == nil {
			b.groups = append(b.groups, own)
		}
	}
	b.assembly.pieces = append(b.assembly.pieces, piece)
}

func (b *objectBuilder) relocateAssembly() {
	for _, piece := range b.assembly.pieces {
		for i, section := range piece.object.Sections {
			for _, r := range section.Relocs {
				at, target := piece.sections[i].plus(r.Offset), &piece.object.Symbols[r.Symbol]
				switch {
				case target.Type == elf.STT_SECTION:
					b.referTo(at, r.Type, piece.sections[target.Section], r.Addend)
				case target.Section != obj.Undefined:
					b.addReloc(at, r.Type, piece.symbols[r.Symbol]-1, r.Addend)
				default:
					b.addReloc(at, r.Type, b.assemblySymbol(*target), r.Addend)
				}
			}
		}
	}
}

// assemblySymbol returns the symbol for a name that a piece uses and does not define.
func (b *objectBuilder) assemblySymbol(wanted obj.Symbol) obj.SymbolID {
	id, found := b.assembly.names[wanted.Name]
	if found {
		return id
	}
	if s := b.lookup(wanted.Name); s != 0 {
		return b.symbol(s)
	}
	wanted.Bind = max(wanted.Bind, elf.STB_GLOBAL)
	id = b.object.AddSymbol(wanted)
	b.assembly.names[wanted.Name] = id
	return id
}
