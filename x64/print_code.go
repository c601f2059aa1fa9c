package x64

// The part of the printer that turns a function's listing into lines.

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"mlirc/internal/isa"
	"mlirc/internal/obj"
)

func (p *printer) listFunction(f *function) {
	symbol, name := p.Symbols[f.symbol], p.names[f.symbol]
	at := func(offset uint32) place { return place{symbol.Section, symbol.Value + int64(offset)} }
	if len(f.Text) == 0 {
		return
	}
	p.mark(at(0), rankStart, "\t.cfi_startproc\n"+f.personality, "")
	for _, step := range f.Unwind {
		rank := rankUnwind
		if step.Offset == 0 {
			rank = rankStart
		}
		p.mark(at(step.Offset), rank, unwindDirective(step), "")
	}
	start := name
	if p.isQuoted(f.symbol) {
		start = p.label(at(0))
	}
	p.mark(at(uint32(len(f.Text))), rankEnd, fmt.Sprintf("\t.cfi_endproc\n\t.size %s, . - %s\n", name, start), "")

	s := &p.sections[symbol.Section]
	covered := at(0).offset
	for _, listed := range f.Listing {
		if line, ok := p.instruction(at(listed.Offset), listed.Inst); ok && line.offset >= covered {
			p.listPadding(symbol.Section, covered, line.offset)
			s.items, covered = append(s.items, line), line.offset+line.size
		}
	}
	for _, inline := range f.Assembly {
		var comment strings.Builder
		for line := range strings.Lines(inline.Source) {
			fmt.Fprintf(&comment, "\t# %s\n", isa.AppendQuoted(nil, []byte(strings.Join(strings.Fields(line), " "))))
		}
		p.mark(at(inline.Offset), rankLabel, comment.String(), "")
	}
	if i := slices.IndexFunc(f.Refs, func(r obj.Ref) bool { return r.Symbol == 0 }); i >= 0 && len(f.Entries) > 0 {
		use := at(f.Refs[i].Offset)
		data := p.placeOf(p.relocsIn(use.section, use.offset, use.offset+1)[0])
		data.offset -= f.Refs[i].Addend
		tables := &p.sections[data.section].tables
		if *tables == nil {
			*tables = map[int64]tableEntry{}
		}
		for _, entry := range f.Entries {
			(*tables)[data.offset+int64(entry.Offset)] = tableEntry{at(entry.Target), place{data.section, data.offset + int64(entry.Table)}}
		}
	}
}

func unwindDirective(step obj.UnwindStep) string {
	switch register := isa.AppendRegister(nil, step.Reg, 8); step.Kind {
	case obj.FrameAt:
		return fmt.Sprintf("\t.cfi_def_cfa %s, %d\n", register, step.Amount)
	case obj.SavedAt:
		return fmt.Sprintf("\t.cfi_offset %s, %d\n", register, step.Amount)
	case obj.RememberState:
		return "\t.cfi_remember_state\n"
	}
	return "\t.cfi_restore_state\n"
}

// listPadding adds an item for the bytes between two instructions, if they do nothing.
func (p *printer) listPadding(id obj.SectionID, start, end int64) {
	if n := end - start; n > 0 && bytes.Equal(p.Sections[id].Data[start:end], Nops(nil, int(n))) {
		p.sections[id].items = append(p.sections[id].items, item{start, n, fmt.Sprintf(".nops %d", n)})
	}
}

// instruction spells the instruction at a place. It reports false if the bytes there are not that
// instruction's, or if only a .reloc directive can spell its reference.
func (p *printer) instruction(at place, in isa.Inst) (item, bool) {
	if in.Op < isa.FirstOp {
		return item{}, false
	}
	data := p.Sections[at.section].Data[at.offset:]
	isBranch := isa.Table[in.Op].Operands[0].Class == isa.ClassLabel
	if isBranch && len(data) > 1 && (data[0] == 0xeb || data[0]&0xf0 == 0x70) {
		in.Disp = 0
		return item{at.offset, 2, string(Format(nil, &in, p.label(place{at.section, at.offset + 2 + int64(int8(data[1]))})))}, true
	}
	text, field := Encode(nil, &in)
	size := int64(len(text))
	if field >= 0 && len(data) >= len(text) {
		copy(text[field:field+4], data[field:])
	}
	if !bytes.HasPrefix(data, text) {
		return item{}, false
	}
	var line []byte
	name := ""
	if field >= 0 {
		in.Disp = 0
		distance := int64(int32(binary.LittleEndian.Uint32(text[field:])))
		relocs := p.relocsIn(at.section, at.offset, at.offset+size)
		switch {
		case len(relocs) == 0:
			name = p.nameAt(place{at.section, at.offset + size + distance})
		case p.isQuoted(relocs[0].Symbol):
			return item{}, false
		default:
			name, distance = p.reference(relocs[0], &in, size-int64(field)), 0
		}
		// An assembler shortens every jump that it can.
		if isBranch && in.Op != isa.Call && distance > -2*shortReach && distance < 2*shortReach {
			line = append(line, "{disp32} "...)
		}
	}
	if isRegisterMove := in.Mods&isa.Memory == 0 && strings.HasPrefix(isa.Table[in.Op].Name, "mov"); isRegisterMove && text[0] == 0xc4 {
		line = append(line, "{vex3} "...) // or it would choose the shorter direction
	}
	if (in.Op == isa.MovToVector || in.Op == isa.MovFromVector) && in.Size == 8 && in.Mods&isa.Memory != 0 || in.Op == isa.Xchg && in.Mods&isa.Memory == 0 {
		// These have other encodings of other lengths, and no syntax to choose by.
		return item{at.offset, size, string(Format(append(appendBytes(nil, text), " # "...), &in, ""))}, field < 0
	}
	return item{at.offset, size, string(Format(line, &in, name))}, true
}

const shortReach = 128

// nameAt prefers the name of a function to a label.
func (p *printer) nameAt(at place) string {
	if f := p.functions[at]; f != nil && !p.isQuoted(f.symbol) && p.Symbols[f.symbol].Bind == elf.STB_LOCAL {
		return p.names[f.symbol]
	}
	return p.label(at)
}

// reference returns the name for Format that gives the relocation r, whose field is toEnd bytes from
// the end of in. It moves the addend to in.Disp.
func (p *printer) reference(r obj.Reloc, in *isa.Inst, toEnd int64) string {
	if in.RefKind == isa.RefTLSOffset {
		toEnd = 0
	}
	switch {
	case p.Symbols[r.Symbol].Type == elf.STT_SECTION:
		return p.target(r, "", toEnd)
	case r.Type == elf.R_X86_64_PLT32:
		return p.target(r, "@PLT", toEnd)
	}
	in.Disp = int32(r.Addend + toEnd)
	return p.names[r.Symbol]
}
