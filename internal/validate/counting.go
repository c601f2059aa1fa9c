package validate

// A loop's counters and its number of trips, as polynomials in the iteration.

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

// A countedLoop is a header of Before with two edges: one from outside, and one from a latch.
type countedLoop struct {
	*algebra
	header      ir.Block
	enter, back inEdge
}

// eachLoop splits the evidence into the facts about each loop, the first of which is a Counts.
func (c *checker) eachLoop(check func(facts []proof.Fact)) {
	start := 0
	for end := 1; end <= len(c.Facts); end++ {
		if end == len(c.Facts) || c.Facts[end].Claim == proof.Counts {
			check(c.Facts[start:end])
			start = end
		}
	}
}

func (c *checker) countLoop(fact proof.Fact) *countedLoop {
	g, header := c.beforeGraph(), fact.Blocks[0]
	preds := g.preds(header)
	if len(preds) != 2 || g.dominates(header, preds[0].from) || !g.dominates(header, preds[1].from) {
		c.failBlock(header, "a loop has one way in and one latch")
	}
	return &countedLoop{newAlgebra(c, fact.Values), header, preds[0], preds[1]}
}

// explainAll gives the opened old values their meanings.
func (l *countedLoop) explainAll(opened []ir.Value) {
	for _, v := range opened {
		switch {
		case l.isAdded(v):
		case l.Before.Op(v) == ir.OpParam:
			l.meanings[v] = l.oldCounter(v, atomPolynomial(iteration))
		default:
			l.meanings[v] = l.explain(v)
		}
	}
}

// increment returns the instruction that gives a parameter of the header its next value, and the
// constant that it adds.
func (l *countedLoop) increment(param ir.Value) (*ir.Inst, int64) {
	f := l.Before
	in := f.Inst(l.back.args(f)[f.Inst(param).Aux])
	step, constant := f.IntValue(in.Args[1])
	if f.BlockOf(param) != l.header || in.Op != ir.OpAdd && in.Op != ir.OpPtrAdd && in.Op != ir.OpSub || in.Args[0] != param || !constant {
		l.failValue(param, "a counter grows by a constant")
	}
	if in.Op == ir.OpSub {
		step = -step
	}
	return in, step
}

// oldCounter returns the value of a parameter of the header in iteration n.
func (l *countedLoop) oldCounter(param ir.Value, n polynomial) lane {
	f := l.Before
	start := l.meaning(l.enter.args(f)[f.Inst(param).Aux])
	if leader := l.back.args(f)[f.Inst(param).Aux]; f.Op(leader) == ir.OpParam && f.BlockOf(param) == l.header {
		// It is one iteration behind a counter, if it starts so.
		l.increment(leader)
		behind := l.oldCounter(leader, n.plusInt(-1))
		if !slices.Equal(l.oldCounter(leader, constantPolynomial(-1)).sum, start.sum) {
			l.failValue(param, "it starts one step behind %%v%d", leader)
		}
		return lane{sum: behind.sum, typ: start.typ, signed: start.signed && behind.signed}
	}
	in, step := l.increment(param)
	counter := lane{sum: start.sum.plus(n, step), typ: start.typ, signed: start.signed && in.Flags&ir.NSW != 0}
	if start.unsigned && step > 0 && in.Op == ir.OpAdd {
		// Counting by ones from a small constant, it cannot wrap while it is below some bound.
		test, pred := l.latchTest()
		first, constant := start.sum.constant()
		below := pred == ir.ULT && f.Inst(test.Args[0]) == in && step == 1 && constant && start.signed && first >= 0
		counter.unsigned = counter.signed || in.Flags&ir.NUW != 0 || below
	}
	return counter
}

// newCounter returns the value of a new parameter of a loop's header in the current iteration.
func (a *algebra) newCounter(param ir.Value, enter, back inEdge) []lane {
	f, header := a.After, enter.edge(a.After).To
	in := f.Inst(back.args(f)[f.Inst(param).Aux])
	if f.BlockOf(param) != header || in.Op != ir.OpAdd && in.Op != ir.OpPtrAdd || in.Flags != 0 || in.Args[0] != param || !definedBefore(f, &a.after, in.Args[1], header) {
		a.failValue(param, "a new counter grows by a value from before the loop")
	}
	lanes := slices.Clone(a.lanes(enter.args(f)[f.Inst(param).Aux]))
	for i, step := range a.lanes(in.Args[1]) {
		lanes[i] = lane{sum: lanes[i].sum.plus(step.sum.times(atomPolynomial(iteration)), 1), typ: lanes[i].typ}
		if !lanes[i].typ.IsWord() {
			a.failValue(param, "a counter has at most 64 bits")
		}
	}
	return lanes
}

func definedBefore(f *ir.Func, g *graph, v ir.Value, header ir.Block) bool {
	return f.Op(v).IsConstant() || f.BlockOf(v) != header && g.dominates(f.BlockOf(v), header)
}

// isInvariant reports whether an atom is a constant, or an old value from before the loop.
func (l *countedLoop) isInvariant(atom expr) bool {
	n := l.nodes[atom]
	return n.op == ir.OpConst || n.op == ir.OpParam && definedBefore(l.Before, l.beforeGraph(), ir.Value(n.number), l.header)
}

// latchTest returns the latch's comparison, and the predicate under which the loop goes on. The
// predicate is zero if there is no such test.
func (l *countedLoop) latchTest() (*ir.Inst, ir.Pred) {
	f := l.Before
	branch := f.Inst(f.Terminator(l.back.from))
	if branch.Op != ir.OpBranch || f.Op(branch.Args[0]) != ir.OpICmp {
		return nil, 0
	}
	test := f.Inst(branch.Args[0])
	if l.back.index == 0 {
		return test, test.Pred()
	}
	return test, test.Pred().Inverse()
}

// lastIteration returns the first iteration in which the latch leaves the loop; it is poison only
// if the latch's test is. If the latch is the only way out, a counter that would wrap into poison
// before then is undefined behaviour, and onlyExit lets the count rely on that.
func (l *countedLoop) lastIteration(onlyExit bool) (last polynomial, narrow bool) {
	test, pred := l.latchTest()
	if test == nil {
		l.failBlock(l.header, "the latch compares integers")
	}
	counter, limit := test.Args[0], test.Args[1]
	if !l.meaning(counter).sum.mentions(iteration) {
		counter, limit, pred = limit, counter, pred.Swapped()
	}
	x, y := l.meaning(counter), l.meaning(limit)
	step, constant := x.sum.stride()
	t := ir.Int(x.typ.Bits())
	if !constant || step == 0 || t.SignExtend(uint64(step)) != step || max(step, -step) > 1<<20 || step == -step ||
		!x.sum.at(nil).allAtoms(l.isInvariant) || !y.sum.allAtoms(l.isInvariant) {
		l.failBlock(l.header, "the latch compares a counter with an invariant")
	}
	first, end, sign, size := l.integer(x.sum.at(nil)), l.integer(y.sum), int64(1), step
	further, towards := [2]ir.Op{ir.OpUMax, ir.OpSMax}, ir.PredLess
	if step < 0 {
		sign, size, further, towards = -1, -step, [2]ir.Op{ir.OpUMin, ir.OpSMin}, ir.PredGreater
	}
	var arrives bool // at the end, with no wrapping
	if pred == ir.NE {
		distance, known := end.plus(first, -1).scaled(sign).constant()
		arrives = size == 1 || known && (uint64(distance)&t.Mask())%uint64(size) == 0
	} else {
		if pred&ir.NE != towards {
			l.failBlock(l.header, "the counter moves towards its bound")
		}
		bound, known := end.constant()
		extreme, op := min(-sign, 0), further[0] // the last value before the counter wraps
		if pred.IsSigned() {
			extreme, op = extreme+1<<(t.Bits()-1), further[1]
		}
		inclusive := pred&ir.PredEqual != 0
		arrives = size == 1 && !inclusive || known && uint64((extreme-bound)*sign)&t.Mask() >= uint64(size)
		if inclusive {
			end = end.plusInt(sign)
		}
		end = l.apply(exprNode{op: op, typ: t}, lane{sum: first, typ: t}, lane{sum: end, typ: t}).sum
	}
	if !arrives && (!onlyExit || !l.wrapsToPoison(counter, pred)) || t == ir.I64 && size&(size-1) != 0 {
		l.failBlock(l.header, "the counter reaches its bound before it wraps")
	}
	last = end.plus(first, -1).scaled(sign)
	if t != ir.I64 {
		last = l.apply(exprNode{op: ir.OpZExt, typ: ir.I64}, lane{sum: last, typ: t}).sum
	}
	if size != 1 {
		last = l.apply(exprNode{op: ir.OpUDiv, typ: ir.I64}, lane{sum: last.plusInt(size - 1), typ: ir.I64}, intLane(ir.I64, size)).sum
	}
	return last, t.Bits() <= 32
}

// wrapsToPoison reports whether v is a counter or its increment, and poison once it wraps in the
// order that pred compares by.
func (l *countedLoop) wrapsToPoison(v ir.Value, pred ir.Pred) bool {
	params := l.Before.Params(l.header)
	in, step := l.increment(params[max(slices.Index(params, v), slices.Index(l.back.args(l.Before), v))])
	switch {
	case in.Op == ir.OpSub:
		return false
	case in.Op == ir.OpAdd && in.Flags&ir.NSW != 0 && (pred.IsSigned() || pred == ir.NE):
		return true
	}
	return !pred.IsSigned() && (in.Op == ir.OpPtrAdd && in.Flags&ir.InBounds != 0 || in.Flags&ir.NUW != 0 && step > 0)
}
