package opt

// Sinking. Going backwards, an instruction moves down to the branch that holds all its uses, but
// never into a loop. A load moves only one block down, and only if nothing after it writes.
// Comparisons are first copied to where they are tested.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

const (
	maxSinkDepth    = 32  // in the dominator tree
	maxSinkDistance = 200 // from a load to the end of its block
)

type sinker struct {
	users []ir.Block // by value: a block that dominates the uses seen so far
}

func (o *optimiser) sinkValues() {
	f, g, d := o.f, o.graph(), o.dominators()
	if len(g.Order) == 1 {
		return
	}
	changed := o.copyComparisons()
	users := storage.Zeroed(o.sinker.users, len(f.Insts))
	o.sinker.users = users
	use := func(values []ir.Value, b ir.Block) {
		for _, v := range values {
			switch home := f.BlockOf(v); {
			case home == 0 || users[v] == home:
			case home == b || d.Depth[b]-d.Depth[home] > maxSinkDepth:
				users[v] = home
			case users[v] == 0:
				users[v] = b
			default:
				users[v] = d.Common(users[v], b)
			}
		}
	}
	for i := len(g.Order) - 1; i >= 0; i-- {
		b := g.Order[i]
		for _, edge := range f.Succs(b) {
			use(f.List(edge.Args), b)
		}
		sinceWrite := 0 // counts up to the limit, and stays there once something may write
		for v, prev := f.Terminator(b), ir.Value(0); v != 0; v, sinceWrite = prev, sinceWrite+1 {
			prev = f.Prev(v)
			in, to := f.Inst(v), b
			switch {
			case in.Op == ir.OpLoad && in.Flags.IsPlainAccess():
				if sinceWrite < maxSinkDistance {
					to = o.branchFor(b, users[v], true)
				}
			case rules.IsSpeculatable(f, v):
				to = o.branchFor(b, users[v], false)
			case in.Op != ir.OpBranch && in.Op != ir.OpSwitch && !in.Op.IsPure():
				sinceWrite = maxSinkDistance
			}
			if to != b {
				o.sinkTo(v, to)
				changed = true
			}
			use(f.Args(v), to)
		}
	}
	if changed {
		o.endEdits(true)
	}
}

// copyComparisons gives each branch and select its own comparison in its own block, which is cheaper
// than keeping the answer in a register, unless that keeps two operands alive through a loop.
func (o *optimiser) copyComparisons() (changed bool) {
	f, loops := o.f, o.loops()
	for _, b := range o.cfg.Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if op := f.Op(v); op != ir.OpBranch && op != ir.OpSelect {
				continue
			}
			condition := f.Inst(v).Args[0]
			in, home := *f.Inst(condition), f.BlockOf(condition)
			if (in.Op == ir.OpICmp || in.Op == ir.OpFCmp) && in.Type == ir.I1 && home != b && (loops.Of[home] == loops.Of[b] || in.Op == ir.OpICmp && f.Op(in.Args[1]) == ir.OpConst) {
				o.note(proof.Copied, v)
				copied := f.InsertBefore(v, in)
				f.Inst(v).Args[0], changed = copied, true
			}
		}
	}
	return changed
}

// branchFor returns the deepest block above users that one edge leads to and that is in no loop that
// home is outside of; if next is set, it must follow home directly. Failing that, it returns home.
func (o *optimiser) branchFor(home, users ir.Block, next bool) ir.Block {
	for b := users; b != 0 && b != home; b = o.domTree.Idom[b] {
		if len(o.cfg.Preds(b)) == 1 && o.forest.Contains(o.forest.Of[b], home) && (!next || o.domTree.Idom[b] == home) && o.f.Op(o.f.First(b)) != ir.OpLandingPad {
			return b
		}
	}
	return home
}

func (o *optimiser) sinkTo(v ir.Value, b ir.Block) {
	f := o.f
	if o.proving && f.Op(v) == ir.OpLoad {
		// The checker has not moved the speculatable instructions, so the place is named by another.
		next := f.First(b)
		for rules.IsSpeculatable(f, next) {
			next = f.Next(next)
		}
		o.note(proof.Sunk, v, next)
	}
	f.MoveBefore(v, f.First(b))
}
