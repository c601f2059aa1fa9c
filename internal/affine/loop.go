package affine

import (
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
)

// Bounds on a form, which keep the analysis linear and the code that it leads to small.
const (
	maxDegree         = 3
	maxInvariantTerms = 8
	maxTerms          = 20
	maxDepth          = 12 // of the invariant operations that are looked through
)

// A Form says that in iteration n, counted from 0, a value is poison or the low bits of Start + Step*n.
type Form struct {
	Start, Step      Poly
	Signed, Unsigned bool // that extension of the value is the whole 64-bit sum
}

// Stride returns the form's step, if that is a constant.
func (f Form) Stride() (int64, bool) { return f.Step.Int() }

// Varies reports whether the value changes from one iteration to the next.
func (f Form) Varies() bool { return len(f.Step) > 0 }

// At returns the value in iteration n, a polynomial of degree at most one.
func (f Form) At(n Poly) Poly { return f.Start.Plus(f.Step.Times(n), 1) }

// An Assumption is a value that a guard will have found to equal a constant.
type Assumption struct {
	Value  ir.Value
	Equals int64
}

// A Loop is a loop with one way in and one latch, and the forms of its values.
type Loop struct {
	*ir.Func
	Preheader, Header, Latch ir.Block
	Starts, Nexts            []ir.Value // what the preheader and the latch pass to the header
	Assumed                  []Assumption

	// Opened lists, operands first, the instructions that forms look through and those that an
	// Expander added. The validator reads these as polynomials, and all others as atoms.
	Opened []ir.Value

	forest *flow.Loops
	id     flow.LoopID
	forms  map[ir.Value]Form
}

// Analyse finds the forms of a loop's values. It returns nil unless the header has two edges, one of
// them the jump from a preheader, and its address is not taken.
func Analyse(f *ir.Func, g *flow.Graph, forest *flow.Loops, id flow.LoopID, assumed []Assumption) *Loop {
	header := forest.All[id].Header
	preds := g.Preds(header)
	if len(preds) != 2 || f.Blocks[header].Label != 0 || f.Op(f.Terminator(preds[0].From)) != ir.OpJump || forest.Contains(id, preds[0].From) {
		return nil
	}
	l := &Loop{
		Func: f, Preheader: preds[0].From, Header: header, Latch: preds[1].From, Assumed: assumed,
		Starts: slices.Clone(f.List(preds[0].Edge(f).Args)), Nexts: slices.Clone(f.List(preds[1].Edge(f).Args)),
		forest: forest, id: id, forms: map[ir.Value]Form{},
	}
	for _, a := range assumed {
		l.forms[a.Value] = constantForm(a.Equals)
	}
	for i, param := range f.Params(header) {
		l.findCounter(i, param)
	}
	if len(l.Opened) == 0 {
		return l
	}
	for i, param := range f.Params(header) {
		l.findFollower(i, param)
	}
	for _, b := range l.Body() {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if form, ok := l.combine(v, 0); ok && len(form.Start)+len(form.Step) <= maxTerms {
				l.open(v, form)
			}
		}
	}
	return l
}

// Body returns the loop's blocks, each after its dominators.
func (l *Loop) Body() []ir.Block { return l.forest.Blocks(l.id) }

// Defines reports whether v is an instruction or a parameter of the loop.
func (l *Loop) Defines(v ir.Value) bool {
	return l.BlockOf(v) != 0 && l.forest.Contains(l.id, l.BlockOf(v))
}

// Inside returns the form of a value that the loop defines.
func (l *Loop) Inside(v ir.Value) (Form, bool) {
	form, known := l.forms[v]
	return form, known && l.Defines(v)
}

// Of returns the form of a value of the loop, or of one from before it.
func (l *Loop) Of(v ir.Value) (Form, bool) { return l.formAt(v, 0) }

// Increment returns the constant that next adds to counter, or zero if it is no such sum.
func (l *Loop) Increment(counter, next ir.Value) int64 {
	in := l.Inst(next)
	if in.Op != ir.OpAdd && in.Op != ir.OpPtrAdd && in.Op != ir.OpSub || in.Args[0] != counter {
		return 0
	}
	step, _ := l.IntValue(in.Args[1])
	if in.Op == ir.OpSub {
		return -step
	}
	return step
}

func (l *Loop) open(v ir.Value, form Form) {
	l.forms[v], l.Opened = form, append(l.Opened, v)
}

func isIndex(t ir.Type) bool {
	return t == ir.Ptr || t == ir.I64 || t == ir.I32 || t == ir.I16 || t == ir.I8
}

func constantForm(n int64) Form { return Form{Start: Constant(n), Signed: true, Unsigned: n >= 0} }

func (l *Loop) findCounter(i int, param ir.Value) {
	next := l.Nexts[i]
	step := l.Increment(param, next)
	if step == 0 || !isIndex(l.Type(param)) {
		return
	}
	start, ok := l.Of(l.Starts[i])
	if !ok {
		return
	}
	in := l.Inst(next)
	form := Form{Start: start.Start, Step: Constant(step), Signed: in.Flags&ir.NSW != 0 && start.Signed}
	if start.Unsigned && step > 0 && in.Op == ir.OpAdd {
		test, pred, _ := l.exitTest()
		_, constant := l.IntValue(l.Starts[i])
		bounded := test != 0 && pred == ir.ULT && l.Inst(test).Args[0] == next && step == 1 && constant
		form.Unsigned = form.Signed || in.Flags&ir.NUW != 0 || bounded
	}
	l.open(param, form)
}

// findFollower finds a parameter that is one iteration behind a counter, as `while (n--)` makes.
func (l *Loop) findFollower(i int, param ir.Value) {
	leader := l.Nexts[i]
	ahead, known := l.Inside(leader)
	if !known || l.Increment(leader, l.Nexts[l.Inst(leader).Aux]) == 0 {
		return
	}
	if start, ok := l.Of(l.Starts[i]); ok && start.Start.Plus(ahead.Step, 1).Equal(ahead.Start) {
		l.open(param, Form{Start: start.Start, Step: ahead.Step, Signed: start.Signed && ahead.Signed})
	}
}

func (l *Loop) formAt(v ir.Value, depth int) (Form, bool) {
	if form, known := l.forms[v]; known || l.Defines(v) {
		return form, known
	}
	in := l.Inst(v)
	switch {
	case !isIndex(in.Type) || in.Op == ir.OpUndef || in.Op == ir.OpPoison:
		return Form{}, false
	case in.Op == ir.OpConst && in.Type != ir.Ptr:
		return constantForm(in.Int()), true
	}
	// A narrow invariant is worth opening only to see that two of them are neighbours.
	wide := in.Type.Bits() == 64
	neighbour := in.Op == ir.OpAdd && in.Flags&ir.NSW != 0 && l.Op(in.Args[1]) == ir.OpConst
	if depth < maxDepth && (wide || neighbour) {
		if form, ok := l.combine(v, depth+1); ok && len(form.Start) <= maxInvariantTerms && (wide || form.Signed) {
			l.open(v, form)
			return form, true
		}
	}
	l.forms[v] = Form{Start: Atom(v), Signed: true}
	return l.forms[v], true
}

// combine returns the form of an operation from those of its operands.
func (l *Loop) combine(v ir.Value, depth int) (Form, bool) {
	in := l.Inst(v)
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl, ir.OpPtrAdd, ir.OpSExt, ir.OpZExt, ir.OpTrunc:
	case ir.OpOr:
		if in.Flags&ir.Disjoint == 0 {
			return Form{}, false
		}
	default:
		return Form{}, false
	}
	if !isIndex(in.Type) {
		return Form{}, false
	}
	for _, arg := range l.Args(v) {
		if _, known := l.forms[arg]; !known && l.Defines(arg) {
			return Form{}, false
		}
	}
	x, ok := l.formAt(in.Args[0], depth)
	if !ok {
		return Form{}, false
	}
	if in.Op.IsCast() {
		return resize(in, x, l.Type(in.Args[0]).Bits() == 64)
	}
	y, ok := l.formAt(in.Args[1], depth)
	if in.Op == ir.OpShl {
		amount, constant := l.IntValue(in.Args[1])
		ok = constant && amount >= 0 && amount < int64(in.Type.Bits())
		y = Form{Start: Constant(1 << (amount & 63)), Signed: true, Unsigned: true}
	}
	if !ok {
		return Form{}, false
	}
	return arithmetic(in, x, y)
}

func resize(in *ir.Inst, x Form, wasWide bool) (Form, bool) {
	switch in.Op {
	case ir.OpSExt:
		return x, x.Signed
	case ir.OpZExt:
		return Form{x.Start, x.Step, true, true}, x.Unsigned || x.Signed && in.Flags&ir.NonNeg != 0
	}
	return Form{x.Start, x.Step, in.Flags&ir.NSW != 0 && (x.Signed || wasWide), in.Flags&ir.NUW != 0 && (x.Unsigned || wasWide)}, true
}

func arithmetic(in *ir.Inst, x, y Form) (Form, bool) {
	var result Form
	switch in.Op {
	case ir.OpMul, ir.OpShl:
		if y.Varies() {
			x, y = y, x
		}
		if y.Varies() || max(x.Start.degree(), x.Step.degree())+y.Start.degree() > maxDegree {
			return Form{}, false
		}
		result = Form{Start: x.Start.Times(y.Start), Step: x.Step.Times(y.Start)}
	case ir.OpSub:
		result = Form{Start: x.Start.Plus(y.Start, -1), Step: x.Step.Plus(y.Step, -1)}
	default:
		result = Form{Start: x.Start.Plus(y.Start, 1), Step: x.Step.Plus(y.Step, 1)}
	}
	result.Signed = x.Signed && y.Signed && in.Flags&(ir.NSW|ir.Disjoint) != 0
	result.Unsigned = x.Unsigned && y.Unsigned && (in.Flags&(ir.NUW|ir.Disjoint) != 0 || result.Signed && in.Op != ir.OpSub)
	return result, true
}
