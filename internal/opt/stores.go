package opt

// Dead stores. A write goes if nothing reads its slot at all, or if a search forward along every
// path finds its bytes overwritten or their life ended before anything may read them.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

func (o *optimiser) removeDeadStores() {
	f, w, changed := o.f, o.memory.begin(o), false
	if w.returnsTwice {
		return
	}
	for _, b := range o.cfg.Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if in := f.Inst(v); in.Op >= ir.OpStore && in.Op <= ir.OpLifetimeEnd && in.Flags.IsPlainAccess() {
				changed = w.removeIfUnread(v, searchBudget/4) || changed
			}
		}
	}
	if changed {
		o.endEdits(true)
	}
}

func (w *memoryWalker) removeIfUnread(v ir.Value, budget int) bool {
	w.start(v, budget)
	p := &w.place
	neverRead := p.object == rules.FrameObject && p.private && !w.pointers[p.origin].read
	if !neverRead && (w.f.Op(v) > ir.OpMemset || !w.isUnread(v)) {
		return false
	}
	w.note(proof.Unread, v)
	w.f.Remove(v)
	return true
}

// mayObserve reports whether the instruction v may depend on what the place at hand holds.
func (w *memoryWalker) mayObserve(v ir.Value) bool {
	p := &w.place
	return w.mayRead(v, p) || (p.object != rules.FrameObject || !p.private) && rules.MayStop(w.f, v)
}

func (w *memoryWalker) isUnread(write ir.Value) bool {
	f, p := w.f, &w.place
	w.region = append(w.region, f.BlockOf(write))
	overwritten := p.object == rules.FrameObject
paths:
	for i := 0; i < len(w.region); i++ {
		b, v := w.region[i], f.Next(write)
		if i > 0 {
			v = f.First(b)
		}
		for ; v != 0; v = f.Next(v) {
			op := f.Op(v)
			if v == p.base || !w.spend() {
				return false
			}
			if op < ir.OpLoad {
				continue
			}
			if (op == ir.OpReturn || op == ir.OpResume) && p.object != rules.FrameObject || w.mayObserve(v) {
				return false
			}
			if op >= ir.OpStore && op <= ir.OpMemset {
				if q := w.placeOf(v, 0); q.covers(p) {
					overwritten = overwritten || v != write
					continue paths
				}
			} else if op == ir.OpLifetimeEnd && p.object == rules.FrameObject && f.Resolve(f.Inst(v).Args[0]) == p.origin {
				continue paths
			}
		}
		for _, edge := range f.Succs(b) {
			if f.Op(p.base) == ir.OpParam && f.BlockOf(p.base) == edge.To || !w.spend() {
				return false
			}
			if mark := &w.marks[edge.To]; mark.stamp != w.stamp {
				mark.stamp, w.region = w.stamp, append(w.region, edge.To)
			}
		}
	}
	// A store that only an endless loop follows stays, for the sake of debuggers and signal handlers.
	return overwritten
}
