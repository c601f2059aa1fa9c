package opt

// Dead code: whatever no effect depends on goes, cycles through block parameters included.

import (
	"mlirc/internal/ir"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

type sweeper struct {
	live []bool
	work []ir.Value
}

// sweepDeadCode reports whether it removed anything. It also takes replaced parameters out of their
// blocks. proof.Edits needs no evidence for either.
func (o *optimiser) sweepDeadCode() (removed bool) {
	f, g := o.f, o.graph()
	f.Settle()
	live, work := storage.Zeroed(o.sweeper.live, len(f.Insts)), o.sweeper.work[:0]
	// Going backwards meets most uses before their definitions. Only what a parameter needs, which
	// may be behind the walk, goes through the list.
	for i := len(g.Order) - 1; i >= 0; i-- {
		b := g.Order[i]
		for v := f.Terminator(b); v != 0; v = f.Prev(v) {
			if live[v] || !f.Op(v).IsPure() && !rules.IsRemovable(f, v) {
				live[v] = true
				for _, arg := range f.Args(v) {
					live[arg] = true
				}
			}
		}
		for _, param := range f.Params(b) {
			if live[param] {
				work = append(work, param)
			}
		}
		for len(work) > 0 {
			v := work[len(work)-1]
			work = work[:len(work)-1]
			mark := func(needed ir.Value) {
				if home := f.BlockOf(needed); !live[needed] && home != 0 && int(g.Rank[home]) >= i {
					work = append(work, needed)
				}
				live[needed] = true
			}
			if in := f.Inst(v); in.Op == ir.OpParam {
				for _, p := range g.Preds(f.BlockOf(v)) {
					mark(f.List(p.Edge(f).Args)[in.Aux])
				}
			}
			for _, arg := range f.Args(v) {
				mark(arg)
			}
		}
	}
	for _, b := range g.Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if !live[v] {
				f.Remove(v)
				removed = true
			}
		}
		drop := false
		for _, param := range f.Params(b) {
			if !live[param] && b != ir.Entry {
				if drop, removed = true, true; f.Op(param) == ir.OpParam {
					*f.Inst(param) = ir.Inst{}
				}
			}
		}
		if drop {
			o.dropRemovedParams(b)
		}
	}
	o.sweeper.live, o.sweeper.work = live, work
	return removed
}
