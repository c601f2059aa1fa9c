package opt

// A counter that is used after its loop, as it was before the last increment, needs a second register
// and a copy on the back edge. The step-back pass computes it from the incremented one instead.
// Simplification would undo that, so it runs last.

import (
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

func (o *optimiser) stepCountersBack() {
	if !o.hasCycle() {
		return
	}
	f, loops := o.f, o.loops()
	var exchanges []exchange // with the increment as the value to add
	for id := flow.LoopID(1); int(id) < len(loops.All); id++ {
		preds := o.graph().Preds(loops.All[id].Header)
		back := preds[len(preds)-1]
		if !loops.All[id].Innermost || f.Op(f.Terminator(back.From)) != ir.OpBranch {
			continue
		}
		for i, next := range f.List(back.Edge(f).Args) {
			counter, in := f.Params(loops.All[id].Header)[i], f.Inst(next)
			if in.Op != ir.OpAdd && in.Op != ir.OpPtrAdd || in.Args[0] != counter {
				continue
			}
			if step, _ := f.IntValue(in.Args[1]); step == 0 || in.Type.SignExtend(uint64(-step)) != -step {
				continue
			}
			for _, user := range o.uses().Of(counter) {
				if b := f.BlockOf(user); !loops.Contains(id, b) && o.dominators().Dominates(f.BlockOf(next), b) && loops.Depth(b) < int(loops.All[id].Depth) {
					exchanges, in.Flags = append(exchanges, exchange{user, counter, next}), 0
				}
			}
		}
	}
	if len(exchanges) == 0 {
		return
	}
	o.commit(proof.Edits, keepCFG)
	exchanges = slices.Compact(exchanges)
	for i, x := range exchanges {
		b, in := f.BuildBefore(x.user), *f.Inst(x.added)
		exchanges[i].added = b.Binary(in.Op, x.added, f.ConstInt(f.Type(in.Args[1]), -f.Inst(in.Args[1]).Int()))
	}
	o.commitExchanges(exchanges)
}
