package opt

// Code that both arms of a branch start with moves above the branch. It is then there for what
// follows the join to reuse, and the arms may become short enough to flatten. A test that leaves a
// loop is left alone: rotation would carry the moved values round the loop.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

// How far into each arm the search looks.
const maxArmPrefix = 12

func (o *optimiser) mergeArms() {
	f, g, changed := o.f, o.graph(), false
	for i := len(g.Order) - 1; i >= 0; i-- {
		branch := f.Terminator(g.Order[i])
		if f.Op(branch) != ir.OpBranch {
			continue
		}
		edges := f.Succs(g.Order[i])
		left, right := edges[0].To, edges[1].To
		if len(g.Preds(left)) != 1 || len(g.Preds(right)) != 1 {
			continue
		}
		for v, n := f.First(left), 0; n < maxArmPrefix && isQuiet(f, v); n++ {
			next := f.Next(v)
			if twin := twinIn(f, right, v); twin != 0 && o.loops().Of[left] == o.loops().Of[right] {
				o.note(proof.United, v, twin, branch)
				f.Inst(v).Flags &= f.Inst(twin).Flags
				f.MoveBefore(v, branch)
				f.Replace(twin, v)
				changed = true
			}
			v = next
		}
	}
	if changed {
		o.commit(proof.Edits, keepCFG)
	}
}

// isQuiet reports whether v is a plain load or an operation that cannot fault.
func isQuiet(f *ir.Func, v ir.Value) bool {
	in := f.Inst(v)
	return in.Op == ir.OpLoad && in.Flags.IsPlainAccess() || in.Op.IsPure() && rules.IsSpeculatable(f, v)
}

// twinIn returns the instruction near the top of b that does what v does, or zero. Its operands are
// defined above both arms, since neither arm sees the other's values.
func twinIn(f *ir.Func, b ir.Block, v ir.Value) ir.Value {
	f.ResolveArgs(v)
	want := *f.Inst(v)
	for w, n := f.First(b), 0; n < maxArmPrefix && isQuiet(f, w); w, n = f.Next(w), n+1 {
		if f.Op(w) != want.Op {
			continue
		}
		f.ResolveArgs(w)
		if want.Flags = f.Inst(w).Flags; *f.Inst(w) == want {
			return w
		}
	}
	return 0
}
