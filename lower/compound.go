package lower

import (
	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// splitCompoundBranches turns a branch on the conjunction or disjunction of comparisons into a branch
// on each, which fuse with their comparisons where the combination could not.
func (w *Worker) splitCompoundBranches(f *ir.Func) {
	counted := false
	for b := ir.Entry; int(b) < len(f.Blocks); b++ {
		for f.Op(f.Terminator(b)) == ir.OpBranch {
			compound := f.Args(f.Terminator(b))[0]
			first, second, decisive := operandsOfCompound(f, compound)
			if first == 0 || f.BlockOf(compound) != b {
				break
			}
			if !counted {
				w.countUses(f)
				counted = true
			}
			if w.useCounts[compound] != 1 || !w.isLoneTest(f, first, b) && !w.isLoneTest(f, second, b) {
				break
			}
			edges := [2]ir.Edge(f.Succs(b))
			rest := f.BuildAtEnd(f.NewBlock(), f.Loc(f.Terminator(b)))
			if w.isLoneTest(f, second, b) {
				w.moveTest(f, second, rest.Block)
			}
			rest.Branch(second, edges[0], edges[1])
			f.Remove(compound)
			f.Args(f.Terminator(b))[0] = first
			edges[decisive].Args = f.NewList(f.List(edges[decisive].Args)...)
			edges[1-decisive].To, edges[1-decisive].Args = rest.Block, ir.List{}
			f.SetSuccs(b, edges[:]...)
		}
	}
}

// operandsOfCompound takes apart an and or an or of conditions. decisive is the edge that the first alone can choose.
func operandsOfCompound(f *ir.Func, v ir.Value) (first, second ir.Value, decisive int) {
	switch in := f.Inst(v); {
	case in.Op == ir.OpAnd, in.Op == ir.OpSelect && f.Op(in.Args[2]) == ir.OpConst && f.Inst(in.Args[2]).Bits() == 0:
		return in.Args[0], in.Args[1], 1
	case in.Op == ir.OpOr:
		return in.Args[0], in.Args[1], 0
	case in.Op == ir.OpSelect && f.Op(in.Args[1]) == ir.OpConst && f.Inst(in.Args[1]).Bits() == 1:
		return in.Args[0], in.Args[2], 0
	}
	return 0, 0, 0
}

// isLoneTest reports whether v is a comparison or a compound of b that has no other use.
func (w *Worker) isLoneTest(f *ir.Func, v ir.Value, b ir.Block) bool {
	first, _, _ := operandsOfCompound(f, v)
	return f.BlockOf(v) == b && w.useCounts[v] == 1 && (first != 0 || f.Op(v) == ir.OpICmp || f.Op(v) == ir.OpFCmp)
}

func (w *Worker) countUses(f *ir.Func) {
	w.layout.graph.Compute(f)
	w.useCounts = storage.Zeroed(w.useCounts, len(f.Insts))
	flow.EachUse(f, &w.layout.graph, func(_, used ir.Value) { w.useCounts[used]++ })
}

// moveTest moves a lone test, and the lone tests that it combines, to the top of a block.
func (w *Worker) moveTest(f *ir.Func, test ir.Value, to ir.Block) {
	from := f.BlockOf(test)
	for pending := []ir.Value{test}; len(pending) > 0; pending = pending[1:] {
		f.Unlink(pending[0])
		f.Link(pending[0], to, f.First(to))
		first, second, _ := operandsOfCompound(f, pending[0])
		for _, part := range [...]ir.Value{first, second} {
			if part != 0 && w.isLoneTest(f, part, from) {
				pending = append(pending, part)
			}
		}
	}
}
