package lower

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// delaySteps moves each step of a block parameter, such as i+1, down to its first use in its block.
// The old value is then dead where the new one starts, and the two can share a register.
func (w *Worker) delaySteps(f *ir.Func) {
	w.firstUser = storage.Zeroed(w.firstUser, len(f.Insts))
	for _, b := range w.layout.order {
		if w.layout.loops.Of[b] == 0 {
			continue
		}
		terminator := f.Terminator(b)
		delayCondition(f, terminator)
		for v, previous := terminator, ir.Value(0); v != 0; v = previous {
			previous = f.Prev(v)
			user := w.firstUser[v]
			if f.BlockOf(user) != b {
				user = terminator
			}
			in := f.Inst(v)
			if (in.Op == ir.OpAdd || in.Op == ir.OpPtrAdd) && f.Op(in.Args[0]) == ir.OpParam && f.Op(in.Args[1]) == ir.OpConst {
				f.MoveBefore(v, user)
				continue
			}
			for _, arg := range f.Args(v) {
				w.firstUser[arg] = v
			}
		}
	}
}

// delayCondition moves the comparison that ends a block down to the branch, if nothing between uses it.
func delayCondition(f *ir.Func, branch ir.Value) {
	condition := f.Inst(branch).Args[0]
	if f.Op(branch) != ir.OpBranch || f.Op(condition) != ir.OpICmp || f.BlockOf(condition) != f.BlockOf(branch) {
		return
	}
	for v := f.Next(condition); v != branch; v = f.Next(v) {
		if slices.Contains(f.Args(v), condition) {
			return
		}
	}
	f.MoveBefore(condition, branch)
}
