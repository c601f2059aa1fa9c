package opt

// Loop-invariant code motion. In reverse postorder, a speculatable instruction moves to the
// preheader of the outermost loop that its operands do not vary in; one that varies is tried against
// the rules that split off an invariant part. A load from an invariant address is eliminated in
// favour of one in the preheader, which also carries the loop's stores round in block parameters.
// Last, stores to an invariant address that nothing in the loop reads any more move to its exits.

import (
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

const (
	// In a loop of more blocks, what runs on only some iterations is not worth a register throughout.
	smallLoopBlocks  = 32
	maxHoistedLevels = 8
	maxPromotedExits = 4
	// Whatever leaves a loop is live all through it, and far more than there are registers gains nothing.
	maxHoistedValues = 512
)

type hoister struct {
	*simplifier
	preheaders, latches []ir.Block // by loop; zero if it has no single one
	hoisted             []int32    // by loop: how many values have left it
	loop                flow.LoopID
	stores              []ir.Value // those with an invariant address
}

func (o *optimiser) hoistInvariants() {
	f, loops := o.f, o.loops()
	if len(loops.All) == 1 {
		return
	}
	h := hoister{simplifier: o.beginEdits(rules.Hoisting)}
	h.findPreheaders()
	o.memory.begin(o)
	h.matcher.match.Varies = func(v ir.Value) bool { return h.variesIn(h.loop, v) }
	for _, b := range o.cfg.Order {
		if h.loop = loops.Of[b]; h.loop != 0 {
			h.walk(b, func(v ir.Value) bool {
				if h.hoisted[h.loop] == maxHoistedValues || !h.hoist(v) {
					return false
				}
				h.hoisted[h.loop]++
				return true
			})
		}
	}
	h.matcher.match.Varies = nil
	for i := 0; i < len(h.stores); i++ {
		if v := h.stores[i]; f.Op(v) == ir.OpStore && !o.aliasing.returnsTwice {
			h.sinkStore(v)
		}
	}
	if h.changed {
		o.endEdits(true)
	}
}

func (h *hoister) findPreheaders() {
	all := h.forest.All
	h.preheaders, h.latches = make([]ir.Block, len(all)), make([]ir.Block, len(all))
	h.hoisted = make([]int32, len(all))
	for id := 1; id < len(all); id++ {
		preds := h.cfg.Preds(all[id].Header)
		h.latches[id] = preds[len(preds)-1].From
		if h.f.Op(h.f.Terminator(preds[0].From)) == ir.OpJump && h.domTree.Dominates(all[id].Header, preds[1].From) && preds[0].From == h.domTree.Idom[all[id].Header] {
			h.preheaders[id] = preds[0].From
		}
	}
}

func (h *hoister) variesIn(loop flow.LoopID, v ir.Value) bool {
	home := h.f.BlockOf(h.f.Resolve(v))
	return home != 0 && h.forest.Contains(loop, home)
}

// exitFor returns the preheader that v could move to from its innermost loop, or zero.
func (h *hoister) exitFor(v ir.Value, from ir.Block) ir.Block {
	loop := h.forest.Of[from]
	if loop == 0 || len(h.forest.Blocks(loop)) > smallLoopBlocks && !h.domTree.Dominates(from, h.latches[loop]) {
		return 0
	}
	args := h.f.Args(v)
	if h.f.Op(v) == ir.OpStore {
		args = args[:1]
	}
	for _, arg := range args {
		if h.variesIn(loop, arg) {
			return 0
		}
	}
	return h.preheaders[loop]
}

// hoist reports whether it moved or replaced v.
func (h *hoister) hoist(v ir.Value) bool {
	f, from := h.f, h.f.BlockOf(v)
	f.ResolveArgs(v)
	switch in := f.Inst(v); {
	case in.Op == ir.OpLoad && in.Flags.IsPlainAccess():
		load := v
		for level := 0; level < maxHoistedLevels && f.Op(load) == ir.OpLoad; level++ {
			to := h.exitFor(load, f.BlockOf(load))
			if to == 0 || h.forward(load, to) == 0 {
				break
			}
			if load = f.Prev(f.Terminator(to)); h.memory.marks[to].source != freshLoad || h.memory.marks[to].stamp != h.memory.stamp {
				break
			}
		}
		return f.Op(v) != ir.OpLoad
	case in.Op == ir.OpStore && in.Flags.IsPlainAccess() && h.exitFor(v, from) != 0:
		h.stores = append(h.stores, v)
	case rules.IsSpeculatable(f, v):
		to := from
		for level := 0; level < maxHoistedLevels && h.exitFor(v, to) != 0; level++ {
			to = h.exitFor(v, to)
		}
		if to == from {
			return in.Op.IsPure() && h.applyRules(v)
		}
		h.note(proof.Hoisted, v, f.Terminator(to))
		f.MoveBefore(v, f.Terminator(to))
		return true
	case (in.Op.IsDivision() || in.Op == ir.OpCall && rules.IsRepeatable(f, v)) && !rules.MayStop(f, v):
		// These may be undefined, so they move only to where they are sure to follow.
		for level := 0; level < maxHoistedLevels; level++ {
			to := h.exitFor(v, f.BlockOf(v))
			if to == 0 || !h.memory.isAnticipated(f.Terminator(to), func(at ir.Value) bool { return at == v }) {
				break
			}
			h.note(proof.Advanced, v, f.Terminator(to))
			f.MoveBefore(v, f.Terminator(to))
		}
		return f.BlockOf(v) != from
	}
	return false
}

// sinkStore moves the loop's stores to the address of v to the loop's exits, if each exit follows
// one of them and nothing in the loop looks at that memory.
func (h *hoister) sinkStore(store ir.Value) {
	f, w, loop := h.f, &h.memory, h.forest.Of[h.f.BlockOf(store)]
	var exits []ir.Block
	var sunk []ir.Value
	w.start(store, loopBudget)
	for _, b := range h.forest.Blocks(loop) {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if !w.spend() || f.Op(v) >= ir.OpLoad && w.mayObserve(v) {
				return
			}
			if f.Op(v) == ir.OpStore {
				if q := w.placeOf(v, 0); w.place.covers(&q) && f.Inst(v).Flags.IsPlainAccess() {
					sunk = append(sunk, v)
				}
			}
		}
		for _, edge := range f.Succs(b) {
			if !h.forest.Contains(loop, edge.To) && !slices.Contains(exits, edge.To) {
				if exits = append(exits, edge.To); len(exits) > maxPromotedExits {
					return
				}
			}
		}
	}
	search := func(exit ir.Block) bool {
		w.start(store, loopBudget)
		w.onlyStores = true
		w.beginAt(exit)
		outside := func(b ir.Block) bool { return !h.forest.Contains(loop, b) }
		return f.Op(f.First(exit)) != ir.OpLandingPad && w.exploreAll(false) && !slices.ContainsFunc(w.ends, outside) && !slices.ContainsFunc(w.region[1:], outside)
	}
	if len(exits) == 0 || slices.ContainsFunc(exits, func(exit ir.Block) bool { return !search(exit) }) {
		return
	}
	for _, exit := range exits {
		if !search(exit) {
			return
		}
		value := w.join()
		if value == 0 {
			return
		}
		in := *f.Inst(store)
		in.Args[0], in.Args[1] = f.Resolve(in.Args[0]), value
		h.note(proof.Stored, f.First(exit), store, value)
		if added := f.InsertBefore(f.First(exit), in); h.exitFor(added, exit) != 0 {
			h.stores = append(h.stores, added)
		}
		h.changed = true
	}
	for _, v := range sunk {
		w.removeIfUnread(v, loopBudget)
	}
}
