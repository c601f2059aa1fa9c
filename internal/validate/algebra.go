package validate

// The algebra gives each lane of each value a polynomial over hash-consed expressions. An operation
// that the evidence opens is multiplied out; any other becomes an atom, which is equal only to the
// same operation on equal operands.
//
// Poison: an old value is poison whenever an atom of its polynomial is, since every opened operation
// passes poison on, and otherwise it is poison or equal to the polynomial. A new value has no poison
// flags, sees old values only as atoms, and may not cancel an atom, so it is poison only if an atom
// of its polynomial is. Equal polynomials therefore mean that the new value refines the old.

import (
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// An exprNode is an operation on expressions. OpParam stands for lane Mode of the value in number,
// and OpInvalid links the parts of a polynomial.
type exprNode struct {
	op     ir.Op
	mode   uint8
	flags  ir.Flags
	typ    ir.Type
	args   [3]expr
	number uint64
}

// A lane is a scalar, or one element of a vector: the low bits of sum.
type lane struct {
	sum              polynomial
	typ              ir.Type
	signed, unsigned bool // that extension of the lane is the whole sum
}

type algebra struct {
	*checker
	nodes []exprNode
	ids   map[exprNode]expr

	opened   map[ir.Value]bool
	values   map[ir.Value][]lane // of the instructions that have been run
	meanings map[ir.Value]lane   // of opened old values, for old code only
	divided  map[expr]bool       // the divisions that old code has done
}

func newAlgebra(c *checker, opened []ir.Value) *algebra {
	a := &algebra{
		checker: c, nodes: []exprNode{{}, iteration: {typ: ir.I64}}, ids: map[exprNode]expr{}, opened: map[ir.Value]bool{},
		values: map[ir.Value][]lane{}, meanings: map[ir.Value]lane{}, divided: map[expr]bool{},
	}
	for _, v := range opened {
		a.opened[v] = true
	}
	return a
}

func (c *checker) isAdded(v ir.Value) bool { return int(v) >= len(c.Before.Insts) }

// homeOf returns the side that first defines v.
func (c *checker) homeOf(v ir.Value) *ir.Func {
	if c.isAdded(v) {
		return c.After
	}
	return c.Before
}

func (a *algebra) node(n exprNode) expr {
	if a.ids[n] == 0 {
		a.ids[n], a.nodes = expr(len(a.nodes)), append(a.nodes, n)
	}
	return a.ids[n]
}

func (a *algebra) atom(n exprNode) lane {
	return lane{sum: atomPolynomial(a.node(n)), typ: n.typ, signed: true}
}

func intLane(t ir.Type, n int64) lane { return lane{constantPolynomial(n), t, true, n >= 0} }

// name returns the one expression for all lanes that equal x.
func (a *algebra) name(x lane) expr {
	// A term that wraps to zero goes, unless it has an atom that may be poison.
	vanishes := func(m monomial) bool { return uint64(m.coefficient)&x.typ.Mask() == 0 && m.atoms[0] <= iteration }
	if slices.ContainsFunc(x.sum, vanishes) {
		x.sum = slices.DeleteFunc(slices.Clone(x.sum), vanishes)
	}
	if n, constant := x.sum.constant(); constant {
		return a.node(exprNode{op: ir.OpConst, typ: x.typ, number: uint64(n) & x.typ.Mask()})
	}
	if m := x.sum[0]; len(x.sum) == 1 && m.coefficient == 1 && m.atoms[1] == 0 && a.nodes[m.atoms[0]].typ == x.typ {
		return m.atoms[0]
	}
	var chain expr
	for _, m := range x.sum {
		product := a.node(exprNode{args: [3]expr(m.atoms[:3]), number: uint64(m.atoms[3])})
		chain = a.node(exprNode{mode: 1, typ: x.typ, args: [3]expr{chain, product}, number: uint64(m.coefficient) & x.typ.Mask()})
	}
	return a.node(exprNode{mode: 2, typ: x.typ, args: [3]expr{chain}})
}

func (a *algebra) equal(x, y lane) bool { return x.typ == y.typ && a.name(x) == a.name(y) }

// apply returns the atom for an operation.
func (a *algebra) apply(n exprNode, operands ...lane) lane {
	for i, x := range operands {
		n.args[i] = a.name(x)
	}
	return a.atom(n)
}

// lanes returns what v is as an operand. A value that has not been run is an unknown.
func (a *algebra) lanes(v ir.Value) []lane {
	if known, ok := a.values[v]; ok {
		return known
	}
	f := a.homeOf(v)
	op, t := f.Op(v), f.Type(v)
	if t.IsAggregate() || t.Lanes() > 128 {
		a.failValue(v, "the value is a scalar or a short vector")
	}
	lanes := make([]lane, max(t.Lanes(), 1))
	for i := range lanes {
		switch elem := t.Elem(); {
		case op != ir.OpConst && op != ir.OpBlob || elem.Bits() > 64:
			lanes[i] = a.atom(exprNode{op: ir.OpParam, mode: uint8(i), typ: elem, number: uint64(v)})
		case elem.IsInt():
			lanes[i] = intLane(elem, elem.SignExtend(f.Lane(v, i)))
		default:
			lanes[i] = a.atom(exprNode{op: ir.OpConst, typ: elem, number: f.Lane(v, i)})
		}
	}
	return lanes
}

func (a *algebra) scalar(v ir.Value) lane {
	lanes := a.lanes(v)
	if len(lanes) != 1 {
		a.failValue(v, "the value is a scalar")
	}
	return lanes[0]
}

// meaning returns the most that is known of a scalar in old code.
func (a *algebra) meaning(v ir.Value) lane {
	if x, ok := a.meanings[v]; ok && a.values[v] == nil {
		return x
	}
	return a.scalar(v)
}

// integer returns the address that a pointer holds, and any other polynomial as it is.
func (a *algebra) integer(p polynomial) polynomial {
	return p.substituted(func(atom expr) polynomial {
		if a.nodes[atom].typ == ir.Ptr {
			atom = a.node(exprNode{op: ir.OpPtrToInt, typ: ir.I64, args: [3]expr{atom}})
		}
		return atomPolynomial(atom)
	})
}

// multiplyOut returns an opened operation's result in one lane.
func (a *algebra) multiplyOut(v ir.Value, operands []lane) lane {
	in := a.homeOf(v).Inst(v)
	x, y, result := operands[0], operands[len(operands)-1], lane{typ: in.Type.Elem()}
	noSignedWrap, noUnsignedWrap := in.Flags&ir.NSW != 0, in.Flags&ir.NUW != 0
	amount, constant := y.sum.constant()
	switch op := in.Op; {
	case !result.typ.IsWord() || !x.typ.IsWord():
		a.failValue(v, "an opened value has at most 64 bits")
	case op == ir.OpSExt && x.signed:
		return lane{x.sum, result.typ, true, x.unsigned}
	case op == ir.OpZExt && (x.unsigned || x.signed && in.Flags&ir.NonNeg != 0):
		return lane{x.sum, result.typ, true, true}
	case op == ir.OpTrunc:
		wide := x.typ == ir.I64
		return lane{x.sum, result.typ, noSignedWrap && (x.signed || wide), noUnsignedWrap && (x.unsigned || wide)}
	case op == ir.OpPtrToInt && result.typ == ir.I64:
		return lane{sum: a.integer(x.sum), typ: ir.I64}
	case op == ir.OpAdd || op == ir.OpPtrAdd:
		result.sum = x.sum.plus(y.sum, 1)
	case op == ir.OpOr && in.Flags&ir.Disjoint != 0:
		result.sum, noSignedWrap, noUnsignedWrap = x.sum.plus(y.sum, 1), true, true
	case op == ir.OpSub:
		result.sum = x.sum.plus(y.sum, -1)
	case op == ir.OpMul:
		result.sum = x.sum.times(y.sum)
	case op == ir.OpShl && constant && amount >= 0 && amount < int64(result.typ.Bits()):
		result.sum, y.signed, y.unsigned = x.sum.scaled(1<<amount), true, true
	default:
		a.failValue(v, "an opened value is a polynomial in its operands")
	}
	if len(result.sum) > maxMonomials {
		a.failValue(v, "a polynomial has at most %d terms", maxMonomials)
	}
	for _, operand := range operands {
		if a.isAdded(v) && !operand.sum.allAtoms(func(atom expr) bool { return atom == iteration || result.sum.mentions(atom) }) {
			a.failValue(v, "new code cancels no value that may be poison")
		}
	}
	result.signed = x.signed && y.signed && noSignedWrap
	result.unsigned = x.unsigned && y.unsigned && (noUnsignedWrap || result.signed && in.Op != ir.OpSub)
	return result
}

// explain returns the polynomial of an opened old instruction.
func (a *algebra) explain(v ir.Value) lane {
	var operands []lane
	for _, arg := range a.Before.Args(v) {
		operands = append(operands, a.meaning(arg))
	}
	return a.multiplyOut(v, operands)
}

// compute runs an instruction that touches no memory, and reports whether the algebra knows it.
func (a *algebra) compute(v ir.Value) bool {
	f := a.homeOf(v)
	in, args := f.Inst(v), f.Args(v)
	if a.isAdded(v) && in.Flags&ir.PoisonFlags != 0 {
		a.failValue(v, "a new instruction has no flag that makes poison")
	}
	var result []lane
	switch {
	case a.opened[v] && !a.isAdded(v):
		result = []lane{a.explain(v)}
	case in.Op >= ir.OpSelect && in.Op <= ir.OpBitcast,
		in.Op == ir.OpIntrinsic && intrinsic.Of(in).IsPure() && intrinsic.Of(in).Is(intrinsic.Lanewise):
		result = a.laneByLane(v, in, args)
	case in.Op == ir.OpIntrinsic:
		result = a.reduce(in, args)
	case in.Op.IsPure() && a.isAdded(v):
		result = a.rearrange(in, args)
	}
	if result != nil {
		a.values[v] = result
	}
	return result != nil
}

func (a *algebra) laneByLane(v ir.Value, in *ir.Inst, args []ir.Value) []lane {
	if in.Type.IsAggregate() || len(args) > len(exprNode{}.args) {
		return nil
	}
	result, operands, columns := make([]lane, max(in.Type.Lanes(), 1)), make([]lane, len(args)), make([][]lane, len(args))
	for j, arg := range args {
		if columns[j] = a.lanes(arg); len(columns[j]) != len(result) {
			return nil
		}
	}
	for i := range result {
		for j := range args {
			operands[j] = columns[j][i]
		}
		if a.opened[v] {
			result[i] = a.multiplyOut(v, operands)
			continue
		}
		result[i] = a.apply(exprNode{op: in.Op, mode: in.Mode, flags: in.Flags &^ ir.PoisonFlags, typ: in.Type.Elem(), number: uint64(in.Aux)}, operands...)
		if !in.Op.IsDivision() {
			continue
		}
		if divisor, constant := operands[1].sum.constant(); !a.isAdded(v) {
			a.divided[a.name(result[i])] = true
		} else if !a.divided[a.name(result[i])] && (!constant || operands[1].typ.SignExtend(uint64(divisor)) <= 0) {
			a.failValue(v, "a new division is one that the old code does")
		}
	}
	return result
}

func (a *algebra) rearrange(in *ir.Inst, args []ir.Value) []lane {
	var result []lane
	switch index, constant := a.After.IntValue(args[len(args)-1]); {
	case in.Op == ir.OpSplat:
		for range in.Type.Lanes() {
			result = append(result, a.scalar(args[0]))
		}
	case in.Op == ir.OpExtractElement && constant:
		result = []lane{a.lanes(args[0])[index]}
	case in.Op == ir.OpInsertElement && constant:
		result = append(result, a.lanes(args[0])...)
		result[index] = a.scalar(args[1])
	case in.Op == ir.OpShuffle && (a.After.Op(args[2]) == ir.OpConst || a.After.Op(args[2]) == ir.OpBlob):
		both := append(append([]lane(nil), a.lanes(args[0])...), a.lanes(args[1])...)
		for i := range in.Type.Lanes() {
			result = append(result, both[a.After.Lane(args[2], i)])
		}
	}
	return result
}

var reducedBy = map[intrinsic.ID]ir.Op{
	intrinsic.ReduceAdd: ir.OpAdd, intrinsic.ReduceMul: ir.OpMul, intrinsic.ReduceAnd: ir.OpAnd, intrinsic.ReduceOr: ir.OpOr,
	intrinsic.ReduceXor: ir.OpXor, intrinsic.ReduceSMin: ir.OpSMin, intrinsic.ReduceSMax: ir.OpSMax, intrinsic.ReduceUMin: ir.OpUMin,
	intrinsic.ReduceUMax: ir.OpUMax, intrinsic.ReduceFAdd: ir.OpFAdd, intrinsic.ReduceFMul: ir.OpFMul,
}

// extremes gives the intrinsic that each reduction to a floating-point minimum or maximum applies.
var extremes = map[intrinsic.ID]intrinsic.ID{
	intrinsic.ReduceFMin: intrinsic.MinNum, intrinsic.ReduceFMax: intrinsic.MaxNum,
	intrinsic.ReduceFMinimum: intrinsic.Minimum, intrinsic.ReduceFMaximum: intrinsic.Maximum,
}

// reduce reads a reduction as a chain of operations over the lanes of its operands, in order.
func (a *algebra) reduce(in *ir.Inst, args []ir.Value) []lane {
	step := exprNode{op: reducedBy[intrinsic.ID(in.Aux)], flags: in.Flags, typ: in.Type}
	if row := extremes[intrinsic.ID(in.Aux)]; row != 0 {
		step.op, step.number = ir.OpIntrinsic, uint64(row)
	}
	if step.op == 0 {
		return nil
	}
	var lanes []lane
	for _, arg := range args {
		lanes = append(lanes, a.lanes(arg)...)
	}
	for _, x := range lanes[1:] {
		lanes[0] = a.apply(step, lanes[0], x)
	}
	return lanes[:1]
}
