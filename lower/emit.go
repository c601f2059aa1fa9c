package lower

import (
	"debug/elf"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/obj"
	"mlirc/internal/storage"
	"mlirc/x64"
)

// An emitter encodes an allocated function. It expands pseudo-instructions, drops blocks that only
// jump, and turns jumps to the next block into fall-throughs. Offsets refer to a draft of the text
// until relax has chosen the size of each branch.
type emitter struct {
	s     *selector
	code  *mir.Allocated
	frame frame
	loc   uint32

	draft
	destination  []mir.BlockID // where control really goes when it enters each block
	prologues    []label       // by block; empty if the only prologue is at the entry
	guardFailure label
	align        int
	usesUpper    bool // of some 256-bit register

	refs      []obj.Ref
	unwinding []obj.UnwindStep
	callSites []obj.CallSite // with labels for pads
	assembly  []obj.InlineAsm
	listing   []obj.Listed
}

const functionAlign = 16

func (e *emitter) run(s *selector, code *mir.Allocated) *obj.Code {
	e.s, e.code, e.loc = s, code, uint32(s.f.Info().Loc)
	e.refs, e.unwinding, e.callSites, e.listing, e.assembly = e.refs[:0], e.unwinding[:0], e.callSites[:0], e.listing[:0], nil
	e.draft.reset(len(code.Blocks))
	e.text = storage.Reserve(e.text, 5*len(code.Insts))
	e.guardFailure = e.newLabel()
	e.usesUpper = code.VEX && slices.ContainsFunc(code.Insts, func(in isa.Inst) bool {
		return in.Size == 32 || in.Op >= isa.FirstOp && isa.Table[in.Op].Bits&isa.Long != 0
	})
	e.layOutFrame()
	e.prologues = e.prologues[:0]
	e.skipJumpBlocks()
	if e.frame.absent = e.placePrologues(); !e.frame.absent {
		e.prologue()
	}
	order := slices.DeleteFunc(code.Layout, func(b mir.BlockID) bool { return e.destination[b] != b })
	e.align = functionAlign
	var loop struct {
		head mir.BlockID
		end  label
	}
	for i, b := range order {
		next := noLabel
		if i+1 < len(order) {
			next = e.entryOf(order[i+1])
		}
		block := &code.Blocks[b]
		e.enter(b)
		if block.Align {
			loop.head, loop.end, e.align = b, e.newLabel(), fetchLine
			e.alignLoop(loop.end)
			e.bind(loop.end)
		}
		e.bind(label(b))
		insts := code.Insts[block.Start:block.End]
		for j := range len(insts) - 1 {
			if !isRedundantComparison(insts, j) {
				e.instruction(&insts[j])
			}
		}
		e.terminator(b, next)
		for j, edge := range code.Succs(b) {
			if loop.head != 0 && e.target(b, uint32(j)) == label(loop.head) && edge.Freq > code.Blocks[loop.head].Freq/4 {
				e.bind(loop.end)
			}
		}
	}
	if e.frame.guard != 0 {
		e.bind(e.guardFailure)
		e.callLibrary("__stack_chk_fail")
	}
	return e.finish()
}

// skipJumpBlocks fills destination. Of a cycle of blocks that only jump, one stays.
func (e *emitter) skipJumpBlocks() {
	code := e.code
	e.destination = storage.Zeroed(e.destination, len(code.Blocks))
	for b := range e.destination {
		e.destination[b] = mir.BlockID(b)
	}
	for b := len(code.Blocks) - 1; b > 0; b-- {
		if block := &code.Blocks[b]; block.End-block.Start == 1 && code.Insts[block.Start].Op == mir.Jump {
			e.destination[b] = mir.BlockID(e.target(mir.BlockID(b), 0))
		}
	}
}

// target returns the label that edge i of b leads to.
func (e *emitter) target(b mir.BlockID, i uint32) label {
	to := e.code.Edges[e.code.Blocks[b].FirstEdge+i].To
	for e.destination[to] != to {
		e.destination[to] = e.destination[e.destination[to]]
		to = e.destination[to]
	}
	if e.code.Blocks[b].Frameless {
		return e.entryOf(to)
	}
	return label(to)
}

func (e *emitter) instruction(in *isa.Inst) {
	e.loc = in.Loc
	switch in.Op {
	case mir.CopyIf:
		done := e.newLabel()
		e.jumpIf(in.Cond^1, done)
		e.op(isa.Movaps, in.Size, in.Regs[isa.Dst], 0, operand{base: in.Regs[isa.RM], mods: in.Mods}, 0)
		e.bind(done)
	case mir.GrowStack:
		e.growStack()
	case mir.ThreadAddr:
		// The linker recognises these padded instructions and may replace them whole.
		e.text = append(e.text, 0x66)
		e.op(isa.Lea, 8, isa.RDI, 0, referring(isa.RefTLSDynamic, in.Ref), 0)
		e.text = append(e.text, 0x66, 0x66, 0x48)
		e.callLibrary("__tls_get_addr")
	case mir.Call:
		e.encode(e.callOrJump(in, isa.Call, isa.CallIndirect))
	case mir.Opaque:
		piece := e.s.assembly[in.Ref]
		piece.Offset = uint32(len(e.text))
		e.list(in)
		e.text, e.assembly = append(e.text, piece.Object.Sections[0].Data...), append(e.assembly, piece)
	case isa.Add, isa.AddImm, isa.ShlImm:
		e.encode(asLea(in))
	case isa.Cvtsi2ss, isa.Cvtsi2sd, isa.Cvtss2sd, isa.Cvtsd2ss, isa.Sqrtss, isa.Sqrtsd, isa.Roundss, isa.Roundsd:
		// These keep the upper lanes of their result, and so would wait for whatever wrote it last.
		if dst := in.Regs[isa.Dst]; dst != in.Regs[isa.RM] && in.Regs[isa.Src] == 0 {
			e.op(isa.ZeroVector, 16, dst, 0, operand{mods: in.Mods & isa.VEX}, 0)
		}
		e.encode(in)
	default:
		e.encode(in)
	}
}

// callOrJump turns a pseudo-instruction that leaves the function into the direct or the indirect instruction.
func (e *emitter) callOrJump(in *isa.Inst, direct, indirect isa.Op) *isa.Inst {
	if e.usesUpper && in.Cond != mir.KeepsUpperLanes {
		e.op(isa.Vzeroupper, 0, 0, 0, operand{}, 0)
	}
	if in.Op, in.Imm, in.Cond = indirect, 0, 0; in.RefKind == isa.RefSymbol && in.Mods&isa.Memory == 0 {
		in.Op = direct
	}
	return in
}

func (e *emitter) callLibrary(name string) {
	m := e.s.f.Module
	routine := m.Library(name, m.InternSignature(&ir.Signature{}))
	e.op(isa.Call, 0, 0, 0, operand{refKind: isa.RefSymbol, ref: uint32(routine)}, 0)
}

func (e *emitter) terminator(b mir.BlockID, next label) {
	block := &e.code.Blocks[b]
	in := &e.code.Insts[block.End-1]
	e.loc = in.Loc
	onward := noLabel
	switch in.Op {
	case mir.Jump:
		onward = e.target(b, 0)
	case mir.Branch:
		taken, cond, edges := e.target(b, 0), in.Cond, e.code.Succs(b)
		onward = e.target(b, 1)
		if in.Scale == mir.OrParity {
			e.jumpIf(isa.CondP, taken)
		}
		if taken == next || onward != next && edges[1].Freq > edges[0].Freq {
			taken, onward, cond = onward, taken, cond^1
		}
		if taken != onward {
			e.jumpIf(cond, taken)
		}
	case mir.Invoke:
		call := e.callOrJump(in, isa.Call, isa.CallIndirect)
		site := obj.CallSite{Start: uint32(len(e.text)), Pad: uint32(e.target(b, 1))}
		e.encode(call)
		f := e.s.f
		site.End, site.Clauses = uint32(len(e.text)), f.Inst(f.First(f.Succs(e.s.w.layout.order[b])[1].To)).Aux
		e.callSites, onward = append(e.callSites, site), e.target(b, 0)
	case mir.TailCall:
		e.epilogue(e.callOrJump(in, isa.Jmp, isa.JmpIndirect))
	case mir.Return:
		e.epilogue(e.callOrJump(in, isa.Ret, isa.Ret))
	case mir.JumpIndirect:
		in.Op = isa.JmpIndirect
		e.encode(in)
	case mir.Trap:
		// A call that does not return needs nothing after it, unless its return address would leave the function.
		if next == noLabel || block.End-block.Start < 2 || e.code.Insts[block.End-2].Op != isa.Call {
			e.op(isa.Ud2, 0, 0, 0, operand{}, 0)
		}
	}
	if onward != noLabel && onward != next {
		e.jump(onward)
	}
}

func (e *emitter) op(op isa.Op, size uint8, dst, src isa.Reg, rm operand, imm int64) {
	in := rm.inst(op, size, dst, src)
	in.Imm, in.Loc = imm, e.loc
	e.encode(&in)
}

func (e *emitter) jump(to label) {
	e.list(&isa.Inst{Op: isa.Jmp, RefKind: isa.RefLabel, Ref: uint32(to), Loc: e.loc})
	e.branch(always, to)
}

func (e *emitter) jumpIf(cond isa.Cond, to label) {
	e.list(&isa.Inst{Op: isa.Jcc, Cond: cond, RefKind: isa.RefLabel, Ref: uint32(to), Loc: e.loc})
	e.branch(cond, to)
}

func (e *emitter) list(in *isa.Inst) {
	if e.s.w.options.Listing {
		e.listing = append(e.listing, obj.Listed{Offset: uint32(len(e.text)), Inst: *in})
	}
}

func (e *emitter) encode(in *isa.Inst) {
	if in.RefKind == isa.RefSlot {
		base, offset := e.frame.slotAddress(in.Ref)
		in.Regs[isa.RM], in.Disp, in.RefKind, in.Ref = base, in.Disp+offset, isa.NoRef, 0
	}
	e.list(in)
	var field int
	if e.text, field = x64.Encode(e.text, in); in.RefKind == isa.NoRef {
		return
	}
	ref := obj.Ref{Offset: uint32(field), Type: elf.R_X86_64_PC32, Symbol: ir.Symbol(in.Ref), Addend: int64(in.Disp) - int64(len(e.text)-field)}
	clear(e.text[field : field+4])
	switch in.RefKind {
	case isa.RefData:
		ref.Symbol, ref.Addend = 0, ref.Addend+int64(in.Ref)
	case isa.RefSymbol:
		if in.Mods&isa.Memory == 0 {
			ref.Type = elf.R_X86_64_PLT32
		}
	case isa.RefGOT:
		if ref.Type = elf.R_X86_64_GOTPCREL; in.Op == isa.Mov && in.Size == 8 {
			ref.Type = elf.R_X86_64_REX_GOTPCRELX
		}
	case isa.RefTLSOffset:
		ref.Type, ref.Addend = elf.R_X86_64_TPOFF32, int64(in.Disp)
	case isa.RefTLSGOT:
		ref.Type = elf.R_X86_64_GOTTPOFF
	case isa.RefTLSDynamic:
		ref.Type = elf.R_X86_64_TLSGD
	}
	e.refs = storage.Push(e.refs, ref)
}

// finish relaxes the draft and moves every offset to the final text.
func (e *emitter) finish() *obj.Code {
	s := e.s
	code := &obj.Code{
		Symbol: s.f.Symbol, Text: e.relax(), Align: max(e.align, int(s.f.Info().Align)), Refs: slices.Clone(e.refs),
		Unwind: slices.Clone(e.unwinding), TypeInfos: s.typeInfos, Assembly: e.assembly,
	}
	if len(s.data) > 0 {
		code.Data, code.DataAlign = slices.Clone(s.data), s.dataAlign
	}
	cursor := e.cursor()
	for i := range code.Refs {
		cursor.move(&code.Refs[i].Offset)
	}
	cursor = e.cursor()
	for i := range code.Unwind {
		cursor.move(&code.Unwind[i].Offset)
	}
	cursor = e.cursor()
	for i := range code.Assembly {
		cursor.move(&code.Assembly[i].Offset)
	}
	cursor = e.cursor()
	for _, site := range e.callSites {
		cursor.move(&site.Start)
		cursor.move(&site.End)
		site.Pad = e.offsetOf(label(site.Pad))
		code.CallSites = append(code.CallSites, site)
	}
	for _, table := range s.tables {
		for i, edge := range table.entries {
			code.Entries = append(code.Entries, obj.TableEntry{Offset: table.offset + 4*uint32(i), Table: table.offset, Target: e.offsetOf(e.target(table.block, edge))})
		}
	}
	e.placeLabels(code)
	if s.w.options.Listing {
		e.describe(code)
	}
	return code
}

// placeLabels gives each labelled block the address that the indirect branch's edge to it starts at.
// Nothing can jump to any other label, so any address will do for it.
func (e *emitter) placeLabels(code *obj.Code) {
	f, l := e.s.f, &e.s.w.layout
	for b := range f.Blocks {
		if f.Blocks[b].Label == 0 {
			continue
		}
		placed := obj.Label{Symbol: f.Blocks[b].Label}
		if l.graph.Reachable(ir.Block(b)) {
			if id := e.s.blockID(ir.Block(b)); e.destination[id] == id {
				placed.Offset = e.offsetOf(label(id))
			}
			for _, p := range l.graph.Preds(ir.Block(b)) {
				if f.Op(f.Terminator(p.From)) == ir.OpIndirect {
					placed.Offset = e.offsetOf(e.target(e.s.blockID(p.From), p.Index))
				}
			}
		}
		code.Labels = append(code.Labels, placed)
	}
}

// describe adds what debug information and assembly text need.
func (e *emitter) describe(code *obj.Code) {
	e.frame.absent = false
	code.Listing = slices.Clone(e.listing)
	cursor := e.cursor()
	for i := range code.Listing {
		listed := &code.Listing[i]
		if cursor.move(&listed.Offset); listed.Inst.RefKind == isa.RefLabel {
			listed.Inst.Ref = e.offsetOf(label(listed.Inst.Ref))
		}
	}
	for v, state := range e.s.values {
		if state.slot != 0 {
			base, offset := e.frame.slotAddress(state.slot)
			code.Frame = append(code.Frame, obj.SlotPlace{Alloca: ir.Value(v), Base: base, Offset: offset})
		}
	}
}
