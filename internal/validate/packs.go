package validate

// Packs: in some stretches of code, scalar stores are gone and new instructions do their work. Each
// stretch is checked as a window. Its old loads stay, and must read what they did, so every old
// value is unchanged.

import (
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

var _ = register(proof.Packs, checkPacks)

func checkPacks(c *checker) {
	var known aliases
	known.compute(c.Before, c.beforeGraph())
	inWindow := map[ir.Value]bool{}
	for _, fact := range c.Facts {
		w, listed := newWindow(newAlgebra(c, nil), &known), map[ir.Value]bool{}
		for _, v := range fact.Values[2:] {
			listed[v], w.opened[v] = true, c.homeOf(v).Op(v) == ir.OpPtrAdd
			if w.opened[v] && !c.isAdded(v) {
				w.meanings[v] = w.explain(v)
			}
		}
		for _, v := range c.between(c.Before, fact.Values[0], fact.Values[1]) {
			if inWindow[v] || (listed[v] || !isPureValue(c.Before, v)) && !w.runOld(v) {
				c.failValue(v, "it is in one window, and only computes, loads or stores")
			}
			inWindow[v] = true
		}
		w.rewind()
		for _, v := range c.between(c.After, fact.Values[0], fact.Values[1]) {
			old := w.values[v]
			switch op := c.After.Op(v); {
			case c.isAdded(v):
				// The names of those leave out their flags, so they might be poison where the original is not.
				if slices.ContainsFunc(c.After.Args(v), func(arg ir.Value) bool { return listed[arg] && !c.isAdded(arg) }) {
					c.failValue(v, "new code uses no operation that it stands for")
				}
				w.runNew(v)
				inWindow[v] = true
			case op == ir.OpLoad || op == ir.OpStore:
				if w.runNew(v); op == ir.OpLoad && !w.equal(old[0], w.scalar(v)) {
					c.failValue(v, "the load reads what it did")
				}
			}
		}
		w.checkAllStored()
	}
	c.checkOldCode(oldCodeRules{
		mayAdd:  func(v ir.Value) bool { return inWindow[v] },
		mayDrop: func(v ir.Value) bool { return inWindow[v] && c.Before.Op(v) == ir.OpStore },
	})
}

func isPureValue(f *ir.Func, v ir.Value) bool {
	return f.Op(v).IsPure() || f.Op(v) == ir.OpIntrinsic && intrinsic.Of(f.Inst(v)).IsPure()
}

// between returns the instructions after one and before another of the same block.
func (c *checker) between(f *ir.Func, after, before ir.Value) (values []ir.Value) {
	for v := f.Prev(before); v != after; v = f.Prev(v) {
		if v == 0 || f.BlockOf(v) != f.BlockOf(before) {
			c.failValue(before, "%%v%d comes before it in its block", after)
		}
		values = append(values, v)
	}
	slices.Reverse(values)
	return values
}
