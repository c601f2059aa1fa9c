package validate

// proof.Recursion. The old entry block becomes a loop header that a new entry block jumps to, and a
// call of the function itself whose result is returned at once may become a jump to that header.
//
// The header may gain an accumulator for integer addition or multiplication, which starts as the
// identity. The invariant is that the first call's result is the accumulator combined with what the
// old code would return from the header. So every return combines, and a call whose result was
// combined with a value and returned passes on the accumulator combined with that value.

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

var _ = register(proof.Recursion, func(c *checker) { c.inLockstep(checkRecursion) })

type recursion struct {
	lockstep
	header      ir.Block
	accumulator ir.Value // zero if there is none
	combine     ir.Op
}

func checkRecursion(l lockstep) {
	old, f := l.Before, l.After
	l.requireEmptyFrame()
	entry, count := f.Succs(ir.Entry)[0], len(f.Params(ir.Entry))
	r, args := recursion{lockstep: l, header: entry.To}, f.List(entry.Args)
	if !l.jumpsTo(f.First(ir.Entry), r.header) || int(r.header) < len(old.Blocks) || !slices.Equal(args[:count], f.Params(ir.Entry)) {
		l.failBlock(ir.Entry, "it only passes its parameters to a new header")
	}
	if len(args) > count {
		start := f.Inst(args[count])
		if start.Op != ir.OpConst || !start.Type.IsInt() || start.Bits() > 1 {
			l.failBlock(ir.Entry, "the accumulator starts as 0 or 1")
		}
		r.accumulator, r.combine = f.Params(r.header)[count], [...]ir.Op{ir.OpAdd, ir.OpMul}[start.Bits()]
	}
	r.checkBlock(ir.Entry, r.header)
	for _, b := range l.beforeGraph().order[1:] {
		r.checkBlock(b, b)
	}
}

func (r *recursion) checkBlock(b, now ir.Block) {
	old, f := r.Before, r.After
	r.requireParams(b, now)
	for v, x := old.First(b), f.First(now); v != 0; v = old.Next(v) {
		switch {
		case old.Op(v) == ir.OpCall && x != v:
			r.checkJump(v, x)
			return
		case old.Op(v) == ir.OpReturn && r.accumulator != 0:
			if !r.accumulates(x, old.Args(v)[0]) || f.Op(f.Next(x)) != ir.OpReturn || !slices.Equal(f.Args(f.Next(x)), []ir.Value{x}) {
				r.failValue(v, "it returns its value combined with the accumulator")
			}
			return
		case isCallScoped(f.Module, *old.Inst(v)):
			r.failValue(v, "it promises nothing that holds within one call only")
		}
		x = r.requireKept(v, x)
	}
	r.requireEdges(b, now, sameBlock)
}

// accumulates reports whether x combines the accumulator with what stands for v.
func (r *recursion) accumulates(x, v ir.Value) bool {
	in := r.After.Inst(x)
	return in.Op == r.combine && in.Flags == 0 &&
		(in.Args[0] == r.accumulator && r.stands(v, in.Args[1]) || in.Args[1] == r.accumulator && r.stands(v, in.Args[0]))
}

// checkJump checks that the code from x on does the work of a call and of the rest of its block.
func (r *recursion) checkJump(call, x ir.Value) {
	old, f, result, carried := r.Before, r.After, call, r.accumulator
	if next := old.Inst(old.Next(call)); next.Op == r.combine &&
		(next.Args[0] == call && r.accumulates(x, next.Args[1]) || next.Args[1] == call && r.accumulates(x, next.Args[0])) {
		result, carried, x = old.Next(call), x, f.Next(x)
	}
	returned, wanted := old.Args(old.Next(result)), r.calleeOf(call, old).Args(call)[1:]
	if old.Op(old.Next(result)) != ir.OpReturn || len(returned) > 0 && returned[0] != result || !r.jumpsTo(x, r.header) {
		r.failValue(call, "its result is returned at once, and a jump to the header takes its place")
	}
	args := f.List(f.Succs(f.BlockOf(x))[0].Args)
	if !slices.EqualFunc(wanted, args[:len(wanted)], r.stands) || r.accumulator != 0 && args[len(wanted)] != carried {
		r.failValue(call, "the jump passes its arguments, and any accumulator")
	}
}

// requireEmptyFrame checks that no callee can point into the function's frame, or come back to it.
func (c *checker) requireEmptyFrame() {
	f := c.Before
	for v := range ir.Value(len(f.Insts)) {
		if op := f.Op(v); op == ir.OpAlloca || op == ir.OpDynamicAlloca || op == ir.OpVAStart || op.IsCall() && f.CallMayReturnTwice(v) {
			c.failValue(v, "the function keeps nothing in its frame")
		}
	}
	if slices.ContainsFunc(f.Signature().Params, func(p ir.Param) bool { return p.Attrs&ir.ByVal != 0 }) {
		c.fail("no argument is in the function's frame")
	}
}
