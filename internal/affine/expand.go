package affine

import (
	"cmp"
	"math/bits"
	"slices"

	"mlirc/internal/ir"
)

// An Expander turns polynomials into code. Its instructions have no flags, so they are poison only
// if an atom is. It reuses what it added before: move it only to places that its last one dominates.
type Expander struct {
	ir.Builder
	loop  *Loop
	added map[ir.Inst]ir.Value
}

// Expander returns an expander that adds code where b does.
func (l *Loop) Expander(b ir.Builder) *Expander { return &Expander{b, l, map[ir.Inst]ir.Value{}} }

// Open adds an operation that the validator is to read as a polynomial. A cast has no y.
func (e *Expander) Open(op ir.Op, t ir.Type, x, y ir.Value) ir.Value {
	in := ir.Inst{Op: op, Type: t, Args: [3]ir.Value{x, y}}
	if e.added[in] == 0 {
		e.added[in] = e.Emit(in)
		e.loop.Opened = append(e.loop.Opened, e.added[in])
	}
	return e.added[in]
}

// Sum returns x + y, where x is an integer, a vector of them or a pointer.
func (e *Expander) Sum(x, y ir.Value) ir.Value {
	switch t := e.Type(x); {
	case e.isZero(y):
		return x
	case t == ir.Ptr:
		return e.Open(ir.OpPtrAdd, t, x, y)
	case e.isZero(x):
		return y
	default:
		return e.Open(ir.OpAdd, t, x, y)
	}
}

func (e *Expander) isZero(v ir.Value) bool { return e.Op(v) == ir.OpConst && e.Inst(v).Bits() == 0 }

// Advance returns x + n.
func (e *Expander) Advance(x ir.Value, n int64) ir.Value {
	return e.Sum(x, e.ConstInt(StepType(e.Type(x)), n))
}

// StepType returns the type of what is added to a value of type t.
func StepType(t ir.Type) ir.Type {
	if t == ir.Ptr {
		return ir.I64
	}
	return t
}

// Scale returns n*x, for n other than zero.
func (e *Expander) Scale(x ir.Value, n int64) ir.Value {
	switch t := e.Type(x); {
	case n == 1:
		return x
	case n > 0 && n&(n-1) == 0:
		return e.Open(ir.OpShl, t, x, e.ConstInt(t, int64(bits.TrailingZeros64(uint64(n)))))
	default:
		return e.Open(ir.OpMul, t, x, e.ConstInt(t, n))
	}
}

// Narrow returns the low bits of x that fill the type t.
func (e *Expander) Narrow(x ir.Value, t ir.Type) ir.Value {
	if e.Type(x) == t {
		return x
	}
	return e.Open(ir.OpTrunc, t, x, 0)
}

// Counter adds a parameter to header that grows by step, and returns it. The caller passes it its
// start and the result of Step.
func (e *Expander) Counter(header ir.Block, t ir.Type) ir.Value {
	param := e.AddParam(header, t)
	e.loop.Opened = append(e.loop.Opened, param)
	return param
}

// Step returns the next value of a counter.
func (e *Expander) Step(counter, step ir.Value) ir.Value {
	if t := e.Type(counter); t != ir.Ptr {
		return e.Open(ir.OpAdd, t, counter, step)
	}
	return e.Open(ir.OpPtrAdd, ir.Ptr, counter, step)
}

// Expand returns p as a value of type t. Terms from outer loops are summed first, so that code motion
// can hoist them, and the constant last, so that an address can absorb it.
func (e *Expander) Expand(p Poly, t ir.Type) ir.Value {
	terms, constant := p.Split()
	fits := func(n int64) bool { return t.SignExtend(uint64(n)) == n && t.SignExtend(uint64(-n)) == -n }
	if slices.ContainsFunc(terms, func(term Term) bool { return !fits(term.Coefficient) }) {
		return e.Narrow(e.Expand(p, ir.I64), t)
	}
	terms = slices.Clone(terms)
	slices.SortStableFunc(terms, func(x, y Term) int {
		return cmp.Or(cmp.Compare(e.depth(x), e.depth(y)), cmp.Compare(x.Coefficient>>63&1, y.Coefficient>>63&1))
	})
	integer := StepType(t)
	sum := e.Const(integer, 0)
	if t == ir.Ptr {
		root := slices.IndexFunc(terms, func(term Term) bool { return e.Type(term.Atoms[0]) == ir.Ptr })
		sum = terms[root].Atoms[0]
		terms = slices.Delete(terms, root, root+1)
	} else if len(terms) > 0 && terms[0].Coefficient < 0 {
		sum, constant = e.ConstInt(t, constant), 0
	}
	for _, term := range terms {
		product := e.atom(term.Atoms[0], integer)
		for _, atom := range term.Atoms[1:term.degree()] {
			product = e.Open(ir.OpMul, integer, product, e.atom(atom, integer))
		}
		if term.Coefficient < 0 && t != ir.Ptr {
			sum = e.Open(ir.OpSub, t, sum, e.Scale(product, -term.Coefficient))
		} else {
			sum = e.Sum(sum, e.Scale(product, term.Coefficient))
		}
	}
	return e.Advance(sum, constant)
}

// integer returns the address that a pointer holds, so that adding it to a pointer cannot cancel what
// that is based on. Any other polynomial stays as it is.
func (e *Expander) integer(p Poly) Poly {
	for _, term := range p {
		if root := term.Atoms[0]; e.Type(root) == ir.Ptr {
			return p.Plus(Atom(root), -1).Plus(Atom(e.atom(root, ir.I64)), 1)
		}
	}
	return p
}

func (e *Expander) atom(v ir.Value, t ir.Type) ir.Value {
	if e.Type(v) == ir.Ptr {
		v = e.Open(ir.OpPtrToInt, ir.I64, v, 0)
	}
	if e.Type(v).Bits() < t.Bits() {
		return e.Open(ir.OpSExt, t, v, 0)
	}
	return e.Narrow(v, t)
}

// depth returns how many loops a term cannot leave.
func (e *Expander) depth(term Term) int {
	depth := 0
	for _, atom := range term.Atoms[:term.degree()] {
		b := e.BlockOf(atom)
		if int(b) >= len(e.loop.forest.Of) {
			b = e.loop.Header
		}
		depth = max(depth, e.loop.forest.Depth(b))
	}
	return depth
}
