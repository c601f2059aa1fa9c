package regalloc

import (
	"cmp"
	"slices"

	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/storage"
)

// rewrite writes the allocated function. The moves of an edge go before its jump if it is its block's
// only way out, at the top of its target if it is the only way in, and otherwise in a pad.
func (a *Allocator) rewrite() {
	f, out := a.f, &a.out
	out.Insts = storage.Reserve(out.Insts, min(len(f.Insts)+len(f.Insts)/4, 1<<14))
	out.Blocks, out.Edges = append(storage.Reserve(out.Blocks, len(f.Blocks)), f.Blocks...), append(storage.Reserve(out.Edges, len(f.Edges)), f.Edges...)
	out.Layout, out.Origin, a.deferred = storage.Reserve(out.Layout[:0], len(f.Blocks)), out.Origin[:0], a.deferred[:0]
	slices.SortStableFunc(a.beforeInsts, func(x, y queuedMove) int { return cmp.Compare(x.key, y.key) })
	pending := a.beforeInsts
	for i := range f.Blocks {
		b, block := mir.BlockID(i), &f.Blocks[i]
		out.Layout = append(out.Layout, b)
		start := uint32(len(out.Insts))
		a.loc = f.Insts[block.Start].Loc
		if preds := a.predsOf(b); len(preds) == 1 && !a.endsInJump(preds[0].from) {
			a.emitEdgeMoves(preds[0])
		}
		for i := position(block.Start); i < position(block.End); i++ {
			if a.loc = f.Insts[i].Loc; i%256 == 255 {
				out.Insts = storage.Foresee(out.Insts, int(i), len(f.Insts))
			}
			if len(pending) > 0 && pending[0].key == i {
				for ; len(pending) > 0 && pending[0].key == i; pending = pending[1:] {
					a.addMove(pending[0].move)
				}
				a.flushMoves(^(a.occupancy.at(2*i-1) | a.occupancy.at(2*i)).regs(), a.flagsLive[i-1])
			}
			if f.Insts[i].Op == mir.Jump {
				a.emitEdgeMoves(pred{b, block.FirstEdge})
			}
			a.rewriteInst(i)
		}
		out.Blocks[b].Start, out.Blocks[b].End, out.Blocks[b].Params = start, uint32(len(out.Insts)), mir.List{}
		a.addPads(b)
	}
	out.Layout = append(out.Layout, a.deferred...)
	for i := range out.Edges {
		out.Edges[i].Args = mir.List{}
	}
}

func (a *Allocator) endsInJump(b mir.BlockID) bool {
	return a.f.Insts[a.f.Blocks[b].End-1].Op == mir.Jump
}

// addPads adds the pads of b's edges. One follows b if its edge is at least as hot as the way to the
// next block; the others wait for a place where they lengthen no path and part no hotter blocks.
func (a *Allocator) addPads(b mir.BlockID) {
	f, out := a.f, &a.out
	block, fallsThrough := &f.Blocks[b], float32(-1)
	for _, edge := range f.Succs(b) {
		if edge.To == b+1 {
			fallsThrough = edge.Freq
		}
	}
	for i := block.FirstEdge; i < block.FirstEdge+block.EdgeCount && !a.endsInJump(b); i++ {
		edge, start := &f.Edges[i], uint32(len(out.Insts))
		if len(a.predsOf(edge.To)) == 1 || !a.emitEdgeMoves(pred{b, i}) {
			continue
		}
		a.emit(&isa.Inst{Op: mir.Jump, Loc: a.loc}, -1)
		pad := mir.BlockID(len(out.Blocks))
		out.Blocks = storage.Push(out.Blocks, mir.Block{Start: start, End: uint32(len(out.Insts)),
			FirstEdge: uint32(len(out.Edges)), EdgeCount: 1, Freq: edge.Freq, Frameless: f.Blocks[edge.To].Frameless})
		out.Edges = storage.Push(out.Edges, *edge)
		out.Edges[i].To = pad
		if edge.To == b+1 || edge.Freq > fallsThrough && block.EdgeCount == 2 && out.Layout[len(out.Layout)-1] == b {
			out.Layout = append(out.Layout, pad)
		} else {
			a.deferred = append(a.deferred, pad)
		}
	}
	if fallsThrough < 0 && len(a.deferred) > 0 &&
		(int(b)+1 == len(f.Blocks) || f.Blocks[b+1].Freq <= 4*out.Blocks[a.deferred[len(a.deferred)-1]].Freq) {
		out.Layout, a.deferred = append(out.Layout, a.deferred...), a.deferred[:0]
	}
}

func (a *Allocator) placeAt(v valueID, s site) place {
	if p := a.values[v].place; p != varies {
		return p
	}
	return a.placed[s]
}

// emitEdgeMoves emits the moves of one edge and reports whether there were any.
func (a *Allocator) emitEdgeMoves(p pred) bool {
	edge := &a.f.Edges[p.edge]
	params := a.f.Blocks[edge.To].Params
	for i, arg := range a.f.List(edge.Args) {
		if arg == 0 {
			continue
		}
		m := move{source: idOf(arg), target: idOf(a.f.Pool[params.Start+uint32(i)])}
		target := &a.values[m.target]
		if !a.f.Values[m.source].Floating && a.values[m.source].leader == target.leader {
			continue
		}
		m.from = a.placeAt(m.source, a.poolSite(edge.Args.Start+uint32(i)))
		m.to = a.placeAt(m.target, a.poolSite(params.Start+uint32(i)))
		a.addMove(m)
		if target.eager && m.to != inSlot {
			m.to = inSlot
			a.addMove(m)
		}
	}
	for i := a.edgeMoves[p.edge]; i != 0; i = a.onEdges[i].key {
		a.addMove(a.onEdges[i].move)
	}
	if len(a.parallel) == 0 {
		return false
	}
	// Results and exceptions arrive in registers that the target's first position holds.
	taken := a.occupancy.at(a.start(edge.To)).regs()
	for _, t := range a.parallel {
		if t.from.isReg() {
			taken |= isa.Reg(t.from).Set()
		}
	}
	a.flushMoves(^taken, false)
	return true
}

func (a *Allocator) emit(in *isa.Inst, origin int32) {
	a.out.Insts = append(a.out.Insts, *in)
	if a.keepOrigins {
		a.out.Origin = append(a.out.Origin, origin)
	}
}

func (a *Allocator) rewriteInst(i position) {
	in, spilled := a.f.Insts[i], false
	result := in.Regs[isa.Dst]
	for slot := range in.Regs {
		if r := in.Regs[slot]; r.IsVirtual() {
			if p := a.placeAt(idOf(r), instSite(i, isa.Slot(slot))); p != inSlot {
				in.Regs[slot] = p.reg()
			} else {
				spilled = true
			}
		}
	}
	switch {
	case in.Op == mir.Copy:
		a.rewriteCopy(i, &in)
	case spilled:
		a.rewriteSpilled(i, in)
	default:
		a.emitAllocated(i, &in)
	}
	if result.IsVirtual() && a.values[idOf(result)].eager && in.Regs[isa.Dst].IsMachine() {
		a.emitMove(transfer{location(in.Regs[isa.Dst]), a.locate(idOf(result), inSlot), *a.f.Value(result)}, true)
	}
}

// where returns the location of an operand that is a machine register or still virtual.
func (a *Allocator) where(r isa.Reg) location {
	if r.IsVirtual() {
		return a.locate(idOf(r), inSlot)
	}
	return location(r)
}

// kindOf describes what the operand in a slot of instruction i holds.
func (a *Allocator) kindOf(i position, slot isa.Slot) mir.Value {
	r := a.f.Insts[i].Regs[slot]
	if r.IsVirtual() {
		return *a.f.Value(r)
	}
	return a.wholeRegister(r)
}

// rewriteCopy leaves a marker for the validator, then whatever moves the copy needs.
func (a *Allocator) rewriteCopy(i position, in *isa.Inst) {
	t := transfer{a.where(in.Regs[isa.RM]), a.where(in.Regs[isa.Dst]), a.kindOf(i, isa.RM)}
	t.kind.Size = min(t.kind.Size, a.kindOf(i, isa.Dst).Size)
	if a.keepOrigins {
		a.emit(&isa.Inst{Op: mir.Copy}, i)
	}
	if t.from != t.to {
		a.emitTransfer(t, ^(a.occupancy.at(2*i) | a.occupancy.at(2*i+1)).regs(), a.flagsLive[i])
	}
}

// emitAllocated emits an instruction whose operands are all in place, after a move if its tie needs one.
func (a *Allocator) emitAllocated(i position, in *isa.Inst) {
	dst := in.Regs[isa.Dst]
	if tied := mir.Tied(in); tied != isa.Dst && dst != in.Regs[tied] {
		if dst == in.Regs[isa.RM] && canSwap(in, mir.Traits(in.Op)) {
			swap(in)
		} else if a.flagsLive[i] || !mir.HasThreeAddressForm(in) {
			kind := a.kindOf(i, isa.Dst)
			if kind.Vector {
				kind.Size = max(kind.Size, a.kindOf(i, tied).Size)
			}
			a.emitMove(transfer{location(in.Regs[tied]), location(dst), kind}, true)
			in.Regs[tied] = dst
		}
	}
	preferXor(in, a.flagsLive[i])
	a.emit(in, i)
}
