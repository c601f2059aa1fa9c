package lower

import (
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/obj"
	"mlirc/internal/storage"
)

// A function with a quick way out sets up its frame only once it has missed that way. The blocks on
// the quick way are frameless: the allocator keeps callee-saved registers out of them, and the edges
// that leave them run the prologue. If allocation needs the frame there after all, the prologue goes
// back to the entry.
type shrinkWrap struct {
	frameless []bool
	work      []ir.Block
}

const (
	maxFramelessInsts = 100
	maxPrologues      = 4
	minQuickChance    = 0.1
)

func needsFrame(f *ir.Func, b ir.Block) bool {
	for v := f.First(b); v != 0; v = f.Next(v) {
		switch in := f.Inst(v); in.Op {
		case ir.OpLifetimeStart, ir.OpLifetimeEnd:
			continue
		case ir.OpCall:
			if in.Flags&ir.TailHint == 0 || f.Op(f.Next(v)) != ir.OpReturn {
				return true
			}
		case ir.OpInvoke, ir.OpAsm, ir.OpDynamicAlloca, ir.OpUnreachable:
			return true
		case ir.OpMemcpy, ir.OpMemmove, ir.OpMemset:
			if f.Op(in.Args[2]) != ir.OpConst {
				return true
			}
		}
		if slices.ContainsFunc(f.Args(v), func(arg ir.Value) bool { return f.Op(arg) == ir.OpAlloca }) {
			return true
		}
	}
	return false
}

// markUnframed sets frameless for the blocks that are not reached through one that needs the frame.
func (w *shrinkWrap) markUnframed(f *ir.Func, g *flow.Graph) {
	w.frameless, w.work = storage.Zeroed(w.frameless, len(f.Blocks)), w.work[:0]
	for _, b := range g.Order {
		w.frameless[b] = !slices.ContainsFunc(g.Preds(b), func(p flow.Pred) bool { return g.Rank[p.From] < g.Rank[b] && !w.frameless[p.From] }) &&
			!needsFrame(f, b)
		if !w.frameless[b] {
			w.work = append(w.work, b)
		}
	}
	for i := 0; i < len(w.work); i++ {
		for _, edge := range f.Succs(w.work[i]) {
			if w.frameless[edge.To] {
				w.frameless[edge.To], w.work = false, append(w.work, edge.To)
			}
		}
	}
}

// separateReturns gives the unframed blocks their own copy of each bare return that they share with others.
func (w *shrinkWrap) separateReturns(f *ir.Func, g *flow.Graph) {
	if needsFrame(f, ir.Entry) {
		return
	}
	g.Compute(f)
	w.markUnframed(f, g)
	for _, b := range g.Order {
		ret := f.First(b)
		for f.Op(ret) == ir.OpLifetimeEnd {
			ret = f.Next(ret)
		}
		if w.frameless[b] || f.Op(ret) != ir.OpReturn || f.Blocks[b].Label != 0 {
			continue
		}
		var twin ir.Block
		for _, p := range g.Preds(b) {
			if w.frameless[p.From] {
				if twin == 0 {
					twin = copyReturn(f, ret)
				}
				p.Edge(f).To = twin
			}
		}
	}
}

func copyReturn(f *ir.Func, ret ir.Value) ir.Block {
	b, twin := f.BlockOf(ret), f.NewBlock()
	for i := range f.Params(b) {
		f.AddParam(twin, f.Type(f.Params(b)[i]))
	}
	copied := f.Append(twin, f.WithList(ir.Inst{Op: ir.OpReturn}, f.Args(ret)...), f.Loc(ret))
	for i, v := range f.Args(copied) {
		if f.BlockOf(v) == b {
			f.Args(copied)[i] = f.Params(twin)[f.Inst(v).Aux]
		}
	}
	return twin
}

// choose marks the frameless blocks of the selected code, if there is a quick way worth having.
func (w *shrinkWrap) choose(s *selector) {
	f, l := s.f, &s.w.layout
	if !s.frame.calls || s.frame.pointer || s.isProtected() || needsFrame(f, ir.Entry) {
		return
	}
	w.markUnframed(f, &l.graph)
	quick, chance := w.work[:0], float32(0)
	for _, b := range l.order {
		if w.frameless[b] && f.Op(f.Terminator(b)) == ir.OpReturn {
			quick, chance, w.frameless[b] = append(quick, b), chance+l.frequencies.Block[b], false
		}
	}
	for i := 0; i < len(quick); i++ {
		for _, p := range l.graph.Preds(quick[i]) {
			if w.frameless[p.From] {
				quick, w.frameless[p.From] = append(quick, p.From), false
			}
		}
	}
	w.work = quick
	var size uint32
	for _, b := range quick {
		block := &s.code.Blocks[s.blockID(b)]
		block.Frameless, size = true, size+block.End-block.Start
	}
	var framed []mir.BlockID
	for _, b := range quick {
		for _, edge := range s.code.Succs(s.blockID(b)) {
			if !s.code.Blocks[edge.To].Frameless && len(framed) <= maxPrologues && !slices.Contains(framed, edge.To) {
				framed = append(framed, edge.To)
			}
		}
	}
	if chance >= minQuickChance && size <= maxFramelessInsts && len(framed) <= maxPrologues {
		s.code.FrameChance = max(1-chance, 0.01)
		return
	}
	for _, b := range quick {
		s.code.Blocks[s.blockID(b)].Frameless = false
	}
}

// placePrologues gives a label to the prologue in front of each block that a frameless one leads to.
// It reports whether the frameless blocks can really do without the frame.
func (e *emitter) placePrologues() bool {
	code := e.code
	if !code.Blocks[0].Frameless || e.frame.size > pageSize {
		return false
	}
	for b := range code.Blocks {
		if block := &code.Blocks[b]; block.Frameless && slices.ContainsFunc(code.Insts[block.Start:block.End], usesFrame) {
			return false
		}
	}
	prologues := storage.Zeroed(e.prologues, len(code.Blocks))
	for b := range code.Blocks {
		for i := range code.Blocks[b].EdgeCount {
			if to := e.target(mir.BlockID(b), i); code.Blocks[b].Frameless && !code.Blocks[to].Frameless && prologues[to] == 0 {
				prologues[to] = e.newLabel()
			}
		}
	}
	e.prologues = prologues
	return true
}

func usesFrame(in isa.Inst) bool {
	touched, defs := mir.Fixed(&in)
	for _, r := range in.Regs {
		if r.IsMachine() {
			touched |= r.Set()
		}
	}
	return (touched|defs)&^mir.CallerSaved != 0 || in.RefKind == isa.RefSlot && in.Ref != mir.IncomingArgs ||
		in.Op >= mir.GrowStack && in.Op <= mir.Invoke
}

// entryOf returns the label at the very start of b, which is its prologue's if it has one.
func (e *emitter) entryOf(b mir.BlockID) label {
	if len(e.prologues) > 0 && e.prologues[b] != 0 {
		return e.prologues[b]
	}
	return label(b)
}

// enter emits b's prologue if it has one, and makes the unwinding rules fit b.
func (e *emitter) enter(b mir.BlockID) {
	if len(e.prologues) == 0 {
		return
	}
	frameless, hasPrologue := e.code.Blocks[b].Frameless, e.prologues[b] != 0
	if !e.frame.absent && (frameless || hasPrologue) {
		e.unwind(obj.RestoreState, 0, 0)
		e.frame.absent = true
	}
	if e.frame.absent && !frameless {
		e.unwind(obj.RememberState, 0, 0)
		if e.frame.absent = false; hasPrologue {
			e.bind(e.prologues[b])
			e.prologue()
		} else {
			e.describeFrame()
		}
	}
}
