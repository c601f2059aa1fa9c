package lower

// Each function gets a frame description in .eh_frame. One with landing pads also gets a table in
// .gcc_except_table, in the form that the personality routines of C, C++ and Rust read: call sites
// that cover the whole function, chains of actions, the types (indexed backwards), and filter lists.

import (
	"debug/elf"
	"encoding/binary"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/obj"
)

// DWARF's call frame instructions and pointer encodings.
const (
	cfaAdvance       = 0x40
	cfaOffset        = 0x80
	cfaAdvance1      = 0x02
	cfaAdvance2      = 0x03
	cfaAdvance4      = 0x04
	cfaRemember      = 0x0a
	cfaRestore       = 0x0b
	cfaDefine        = 0x0c
	cfaDefineOffset  = 0x0e
	cfaOffsetSigned  = 0x11
	encodingULEB     = 0x01
	encodingRelative = 0x1b // four signed bytes, from their own address
	encodingIndirect = 0x80 | encodingRelative
	encodingOmitted  = 0xff

	dwarfReturnAddress = 16
	savedSlotSize      = 8
)

func unwindRegister(r isa.Reg) byte {
	switch {
	case r >= isa.XMM0:
		return byte(17 + r - isa.XMM0)
	case r >= isa.R8:
		return byte(r - isa.RAX)
	}
	return [...]byte{0, 2, 1, 3, 7, 6, 4, 5}[r-isa.RAX]
}

func appendSLEB(out []byte, n int64) []byte {
	for n < -64 || n >= 64 {
		out = append(out, byte(n)|0x80)
		n >>= 7
	}
	return append(out, byte(n)&0x7f)
}

type unwindWriter struct {
	*objectBuilder
	frames  obj.SectionID
	out     []byte
	commons map[ir.Symbol]int // the offset of each personality's common entry
	table   exceptionTable
}

func (b *objectBuilder) writeUnwindTables() {
	functions, steps := 0, 0
	for _, s := range b.needed {
		if code := b.entries[s].code; code != nil {
			functions, steps = functions+1, steps+len(code.Unwind)
		}
	}
	if functions == 0 {
		return
	}
	w := unwindWriter{objectBuilder: b, commons: map[ir.Symbol]int{}, out: make([]byte, 0, 64+24*functions+3*steps)}
	w.frames = b.addSection(obj.Section{
		Name: ".eh_frame", Type: obj.UnwindType, Flags: elf.SHF_ALLOC, Align: 8, Relocs: make([]obj.Reloc, 0, functions),
	}, nil)
	for _, s := range b.needed {
		if code := b.entries[s].code; code != nil && len(code.Text) > 0 {
			w.describeFunction(code)
		}
	}
	section := &b.object.Sections[w.frames]
	section.Data, section.Size = w.out, int64(len(w.out))
}

// field leaves four bytes for a relocation, and returns their position.
func (w *unwindWriter) field() position {
	w.out = append(w.out, 0, 0, 0, 0)
	return position{w.frames, int64(len(w.out) - 4)}
}

func (w *unwindWriter) endRecord(start position) {
	for len(w.out)%4 != 0 {
		w.out = append(w.out, 0)
	}
	binary.LittleEndian.PutUint32(w.out[start.offset:], uint32(int64(len(w.out))-start.offset-4))
}

func (w *unwindWriter) commonEntry(personality ir.Symbol) int {
	if at, found := w.commons[personality]; found {
		return at
	}
	start := w.field()
	w.out = append(w.out, 0, 0, 0, 0, 1) // the mark of a common entry, and the version
	const factors = "\x01\x78\x10"       // code in bytes, data in steps of -8, the return address's column
	if personality == 0 {
		w.out = append(append(w.out, "zR\x00"+factors...), 1, encodingRelative)
	} else {
		w.out = append(append(w.out, "zPLR\x00"+factors...), 7, encodingIndirect)
		w.addReloc(w.field(), elf.R_X86_64_PC32, w.pointerTo(personality), 0)
		w.out = append(w.out, encodingRelative, encodingRelative)
	}
	w.out = append(w.out, cfaDefine, unwindRegister(isa.RSP), 8, cfaOffset|dwarfReturnAddress, 1)
	w.endRecord(start)
	w.commons[personality] = int(start.offset)
	return int(start.offset)
}

// pointerTo returns a local word that holds the address of s, which may be in another library.
func (b *objectBuilder) pointerTo(s ir.Symbol) obj.SymbolID {
	e := &b.entries[s]
	if e.pointer == 0 {
		at := b.add(b.section(relroSection, nil, false), make([]byte, 8), 8)
		b.refer(at, elf.R_X86_64_64, s, 0)
		e.pointer = b.object.AddSymbol(obj.Symbol{
			Name: "DW.ref." + b.module.Symbol(s).Name, Section: at.section, Value: at.offset, Size: 8, Type: elf.STT_OBJECT,
		}) + 1
	}
	return e.pointer - 1
}

func (w *unwindWriter) describeFunction(code *obj.Code) {
	var personality ir.Symbol
	if len(code.CallSites) > 0 {
		personality = w.module.Symbol(code.Symbol).Personality
	}
	common := w.commonEntry(personality)
	start := w.field()
	w.out = binary.LittleEndian.AppendUint32(w.out, uint32(len(w.out)-common))
	w.referTo(w.field(), elf.R_X86_64_PC32, w.entries[code.Symbol].at, 0)
	w.out = binary.LittleEndian.AppendUint32(w.out, uint32(len(code.Text)))
	if personality == 0 {
		w.out = append(w.out, 0)
	} else {
		w.out = append(w.out, 4)
		w.referTo(w.field(), elf.R_X86_64_PC32, w.writeExceptionTable(code), 0)
	}
	w.out = appendUnwindSteps(w.out, code.Unwind)
	w.endRecord(start)
}

func appendUnwindSteps(out []byte, steps []obj.UnwindStep) []byte {
	offset, base := uint32(0), isa.RSP
	for _, step := range steps {
		switch advance := step.Offset - offset; {
		case advance == 0:
		case advance < 0x40:
			out = append(out, cfaAdvance|byte(advance))
		case advance <= 0xff:
			out = append(out, cfaAdvance1, byte(advance))
		case advance <= 0xffff:
			out = binary.LittleEndian.AppendUint16(append(out, cfaAdvance2), uint16(advance))
		default:
			out = binary.LittleEndian.AppendUint32(append(out, cfaAdvance4), advance)
		}
		offset = step.Offset
		switch step.Kind {
		case obj.FrameAt:
			if step.Reg == base {
				out = append(out, cfaDefineOffset)
			} else {
				out = append(out, cfaDefine, unwindRegister(step.Reg))
			}
			out, base = binary.AppendUvarint(out, uint64(step.Amount)), step.Reg
		case obj.SavedAt:
			if slots := int64(-step.Amount / savedSlotSize); slots >= 0 {
				out = binary.AppendUvarint(append(out, cfaOffset|unwindRegister(step.Reg)), uint64(slots))
			} else {
				out = appendSLEB(append(out, cfaOffsetSigned, unwindRegister(step.Reg)), slots)
			}
		case obj.RememberState:
			out = append(out, cfaRemember)
		case obj.RestoreState:
			out, base = append(out, cfaRestore), 0
		}
	}
	return out
}

// An exceptionTable holds the parts of one function's table. Its storage is reused.
type exceptionTable struct {
	sites, actions, filters []byte
	types                   []ir.Symbol
	firstAction             map[uint32]int // by clauses: one more than an offset in actions, or zero
}

func (t *exceptionTable) addSite(start, end, pad uint32, action int) {
	if end > start {
		for _, field := range [...]uint32{start, end - start, pad, uint32(action)} {
			t.sites = binary.AppendUvarint(t.sites, uint64(field))
		}
	}
}

func (t *exceptionTable) selector(typeInfo ir.Symbol) int64 {
	index := slices.Index(t.types, typeInfo)
	if index < 0 {
		index, t.types = len(t.types), append(t.types, typeInfo)
	}
	return int64(index) + 1
}

// addActions writes a chain whose records lie side by side, so each link is 1, and the last 0.
func (t *exceptionTable) addActions(clauses *ir.Clauses) int {
	if len(clauses.List) == 0 {
		return 0
	}
	first := len(t.actions) + 1
	for _, clause := range clauses.List {
		if !clause.Filter {
			t.actions = append(appendSLEB(t.actions, t.selector(clause.Types[0])), 1)
			continue
		}
		t.actions = append(appendSLEB(t.actions, -1-int64(len(t.filters))), 1)
		for _, allowed := range clause.Types {
			t.filters = binary.AppendUvarint(t.filters, uint64(t.selector(allowed)))
		}
		t.filters = append(t.filters, 0)
	}
	if clauses.Cleanup {
		t.actions = append(t.actions, 0, 1)
	}
	t.actions[len(t.actions)-1] = 0
	return first
}

func (t *exceptionTable) build(m *ir.Module, code *obj.Code) {
	t.sites, t.actions, t.filters = t.sites[:0], t.actions[:0], t.filters[:0]
	t.types = append(t.types[:0], code.TypeInfos...)
	if t.firstAction == nil {
		t.firstAction = map[uint32]int{}
	}
	clear(t.firstAction)
	covered := uint32(0)
	for _, site := range code.CallSites {
		action, found := t.firstAction[site.Clauses]
		if !found {
			action = t.addActions(m.Clauses(site.Clauses))
			t.firstAction[site.Clauses] = action
		}
		t.addSite(covered, site.Start, 0, 0)
		t.addSite(site.Start, site.End, site.Pad, action)
		covered = site.End
	}
	t.addSite(covered, uint32(len(code.Text)), 0, 0)
}

func (w *unwindWriter) writeExceptionTable(code *obj.Code) position {
	t := &w.table
	t.build(w.module, code)
	var buffer [1 + binary.MaxVarintLen64]byte
	sitesHeader := binary.AppendUvarint(append(buffer[:0], encodingULEB), uint64(len(t.sites)))
	body := len(sitesHeader) + len(t.sites) + len(t.actions) + 4*len(t.types)
	out := append(make([]byte, 0, 8+body+len(t.filters)), encodingOmitted, encodingOmitted)
	if len(t.actions) > 0 {
		out[1] = encodingIndirect
		out = binary.AppendUvarint(out, uint64(body))
	}
	out = append(append(append(out, sitesHeader...), t.sites...), t.actions...)
	out = append(out, make([]byte, 4*len(t.types))...)
	typesEnd := int64(len(out))
	at := w.add(w.section(exceptionSection, w.entries[code.Symbol].comdat, false), append(out, t.filters...), 1)
	for i, typeInfo := range slices.Backward(t.types) {
		if typeInfo != 0 {
			w.addReloc(at.plus(typesEnd-4*int64(i+1)), elf.R_X86_64_PC32, w.pointerTo(typeInfo), 0)
		}
	}
	return at
}
