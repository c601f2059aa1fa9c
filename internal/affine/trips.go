package affine

import (
	"math/bits"
	"slices"

	"mlirc/internal/ir"
)

// Trips describes a latch that repeats while a counter has not reached a bound.
type Trips struct {
	Test    ir.Value // the latch's comparison
	Counter ir.Value // its operand that varies
	Repeats int      // the latch's edge to the header

	// Exact says that the count holds for any bound. Otherwise it holds if the loop has no other way
	// out, since the counter would overflow, and the latch branch on poison, before it went wrong.
	Exact bool

	pred         ir.Pred // strict, with the counter on the left
	first, bound Poly
	step         int64
	typ          ir.Type
}

// exitTest returns the latch's comparison, the predicate under which the loop goes on, and the index
// of the back edge.
func (l *Loop) exitTest() (test ir.Value, pred ir.Pred, back int) {
	branch, succs := l.Inst(l.Terminator(l.Latch)), l.Succs(l.Latch)
	if branch.Op != ir.OpBranch || l.Op(branch.Args[0]) != ir.OpICmp {
		return 0, 0, 0
	}
	test = branch.Args[0]
	if succs[0].To == l.Header {
		return test, l.Inst(test).Pred(), 0
	}
	return test, l.Inst(test).Pred().Inverse(), 1
}

// Trips works out how often the latch repeats.
func (l *Loop) Trips() (Trips, bool) {
	test, pred, back := l.exitTest()
	if test == 0 {
		return Trips{}, false
	}
	counter, limit := l.Inst(test).Args[0], l.Inst(test).Args[1]
	if x, _ := l.Inside(counter); !x.Varies() {
		counter, limit, pred = limit, counter, pred.Swapped()
	}
	x, _ := l.Inside(counter)
	step, constant := x.Stride()
	if !constant || step == 0 || step > 1<<20 || step < -1<<20 || l.Type(counter).SignExtend(uint64(step)) != step {
		return Trips{}, false
	}
	y, ok := l.Of(limit)
	if !ok || y.Varies() {
		return Trips{}, false
	}
	t := Trips{Test: test, Counter: counter, Repeats: back, pred: pred &^ ir.PredEqual, first: x.Start, bound: y.Start, step: step, typ: ir.Int(l.Type(counter).Bits())}
	towards, sign := ir.PredLess, int64(1)
	if step < 0 {
		towards, sign = ir.PredGreater, -1
	}
	switch {
	case pred == ir.NE:
		distance, known := t.bound.Plus(t.first, -1).Scaled(sign).Int()
		t.Exact = step == sign || known && (uint64(distance)&t.typ.Mask())%uint64(step*sign) == 0
	case pred&ir.NE != towards:
		return Trips{}, false
	default:
		bound, known := t.bound.Int()
		t.Exact = step == sign && pred == t.pred || known && t.hasRoomPast(bound)
		if pred != t.pred {
			t.bound = t.bound.Offset(sign)
		}
	}
	roundable := t.typ != ir.I64 || bits.OnesCount64(uint64(step*sign)) == 1
	return t, roundable && (t.Exact || l.cannotWrap(counter, pred))
}

// hasRoomPast reports whether one more step from the bound stays in the counter's range.
func (t *Trips) hasRoomPast(bound int64) bool {
	if t.step > 0 {
		return t.typ.Mask()-t.rank(bound) >= uint64(t.step)
	}
	return t.rank(bound) >= uint64(-t.step)
}

// rank returns the place of n among the counter's values, in the order that the test uses.
func (t *Trips) rank(n int64) uint64 {
	if t.pred.IsSigned() {
		n += 1 << (t.typ.Bits() - 1)
	}
	return uint64(n) & t.typ.Mask()
}

// cannotWrap reports whether v is a counter, or its increment, that is poison once it wraps in the
// order of pred.
func (l *Loop) cannotWrap(v ir.Value, pred ir.Pred) bool {
	i := max(slices.Index(l.Params(l.Header), v), slices.Index(l.Nexts, v))
	if i < 0 {
		return false
	}
	step, in := l.Increment(l.Params(l.Header)[i], l.Nexts[i]), l.Inst(l.Nexts[i])
	signed := in.Op == ir.OpAdd && in.Flags&ir.NSW != 0
	unsigned := in.Op != ir.OpSub && (in.Flags&ir.InBounds != 0 || in.Flags&ir.NUW != 0 && step > 0)
	return step != 0 && (signed && (pred == ir.NE || pred.IsSigned()) || unsigned && !pred.IsSigned())
}

// Known returns the number of trips if it is a constant below 2^32, and otherwise zero.
func (t *Trips) Known() int64 {
	distance, known := t.bound.Plus(t.first, -1).Int()
	if t.pred != ir.NE {
		first, firstKnown := t.first.Int()
		known = known && firstKnown
		if (t.rank(first) < t.rank(first+distance)) != (t.step > 0) {
			distance = 0
		}
	}
	step := t.step
	if step < 0 {
		distance, step = -distance, -step
	}
	if length := uint64(distance) & t.typ.Mask(); known && length < 1<<31 {
		return (int64(length)+step-1)/step + 1
	}
	return 0
}

// IsNarrow reports whether the counter has at most 32 bits.
func (t *Trips) IsNarrow() bool { return t.typ != ir.I64 }

// Last adds code for the number of the last iteration, which is one less than the number of trips.
func (e *Expander) Last(t *Trips) Poly {
	first, end := e.integer(t.first), e.integer(t.bound)
	if t.pred != ir.NE {
		further := map[ir.Pred]ir.Op{ir.SLT: ir.OpSMax, ir.ULT: ir.OpUMax, ir.SGT: ir.OpSMin, ir.UGT: ir.OpUMin}[t.pred]
		end = Atom(e.Binary(further, e.Expand(first, t.typ), e.Expand(end, t.typ)))
	}
	distance, step := end.Plus(first, -1), t.step
	if step < 0 {
		distance, step = distance.Scaled(-1), -step
	}
	if t.IsNarrow() {
		distance = Atom(e.Cast(ir.OpZExt, ir.I64, e.Expand(distance, t.typ)))
	}
	if step == 1 {
		return distance
	}
	return Atom(e.BinaryInt(ir.OpUDiv, e.Expand(distance.Offset(step-1), ir.I64), step))
}
