package intrinsic

import (
	"fmt"
	"slices"

	"mlirc/internal/ir"
)

// A Signature gives the types of an intrinsic's result and operands.
type Signature struct {
	Result   Shape
	Params   []Shape
	Class    Class // what the overloaded type T may be
	Optional uint8 // how many of the last operands may be missing
}

// A Shape is an ir.Type, converted, or one of the patterns below. T is the type of the first
// operand whose shape is Same, or else of the result.
type Shape uint64

const (
	Same         Shape = (iota + 1) << 32 // T
	Element                               // T's element
	Mask                                  // T with i1 elements
	Pointers                              // T with pointer elements
	Ints                                  // T with integer elements of any width
	Floats                                // T with floating-point elements of any format
	IntOrInts                             // a scalar integer, or Ints
	AnyInt                                // a scalar integer
	SameElements                          // a vector of T's elements, of any length
	Anything
	WithMask // {T, Mask}
	WithInts // {T, Ints}
	Twice    // {T, T}
	Halves   // two vectors that are each half of T

	Imm Shape = 1 << 48 // added to a shape, the operand must be a constant

	void, ptr         = Shape(ir.Void), Shape(ir.Ptr)
	i1, i8, i32, i64  = Shape(ir.I1), Shape(ir.I8), Shape(ir.I32), Shape(ir.I64)
	imm1, imm8, imm32 = i1 | Imm, i8 | Imm, i32 | Imm
)

// A Class restricts T. Zero allows every type.
type Class uint8

const (
	OfInts Class = 1 << iota
	OfFloats
	OfPointers
	OfVectors
)

func (c Class) allows(t ir.Type) bool {
	return t != ir.Void && (c&OfInts == 0 || t.Kind() == ir.KindInt) && (c&OfFloats == 0 || t.HasFloats()) &&
		(c&OfPointers == 0 || t.Kind() == ir.KindPtr) && (c&OfVectors == 0 || t.IsVector())
}

// operands drops those that only some versions of LLVM have, and that mean nothing here.
func operands(id ID, args []ir.Value) []ir.Value {
	row := id.Row()
	if len(args) != len(row.Params)+1 {
		return args
	}
	alignment := 1
	switch {
	case row.Op == ir.OpLifetimeStart || row.Op == ir.OpLifetimeEnd:
		return args[1:]
	case id == MaskedStore || id == MaskedScatter:
		alignment = 2
	case id != MaskedLoad && id != MaskedGather:
		return args
	}
	return append(args[:alignment:alignment], args[alignment+1:]...)
}

// Check reports whether the result type and the operands suit the intrinsic.
func Check(f *ir.Func, id ID, result ir.Type, args []ir.Value) error {
	row := id.Row()
	args = operands(id, args)
	if len(args) > len(row.Params) || len(args) < len(row.Params)-int(row.Optional) {
		return fmt.Errorf("%v takes %d operands, not %d", id, len(row.Params), len(args))
	}
	t, bound := result, row.Result == Same
	for i := len(args) - 1; i >= 0; i-- {
		if row.Params[i] == Same {
			t, bound = f.Type(args[i]), true
		}
	}
	if bound && !row.Class.allows(t) {
		return fmt.Errorf("%v is not defined for %v", id, t)
	}
	for i, arg := range args {
		if !(row.Params[i] &^ Imm).matches(f.Module, f.Type(arg), t) {
			return fmt.Errorf("operand %d of %v cannot have type %v", i+1, id, f.Type(arg))
		}
		if row.Params[i]&Imm != 0 && f.Op(arg) != ir.OpConst {
			return fmt.Errorf("operand %d of %v must be a constant", i+1, id)
		}
	}
	if !row.Result.matches(f.Module, result, t) {
		return fmt.Errorf("the result of %v cannot have type %v", id, result)
	}
	if !sizesAgree(f, id, result, args) {
		return fmt.Errorf("the sizes given to %v do not fit its types", id)
	}
	return nil
}

func (s Shape) matches(m *ir.Module, actual, t ir.Type) bool {
	switch s {
	case Same:
		return actual == t
	case Element:
		return actual == t.Elem()
	case Mask:
		return actual == t.WithElem(ir.I1)
	case Pointers:
		return actual == t.WithElem(ir.Ptr)
	case Ints:
		return actual.Kind() == ir.KindInt && actual.Lanes() == t.Lanes()
	case Floats:
		return actual.HasFloats() && actual.Lanes() == t.Lanes()
	case IntOrInts:
		return actual.IsInt() || Ints.matches(m, actual, t)
	case AnyInt:
		return actual.IsInt()
	case SameElements:
		return actual.IsVector() && actual.Elem() == t.Elem()
	case Anything:
		return actual != ir.Void
	case WithMask:
		return isPair(m, actual, t, Mask)
	case WithInts:
		return isPair(m, actual, t, Ints)
	case Twice:
		return isPair(m, actual, t, Same)
	case Halves:
		return t.Lanes()%2 == 0 && isPair(m, actual, ir.Vector(t.Lanes()/2, t.Elem()), Same)
	}
	return actual == ir.Type(s)
}

func isPair(m *ir.Module, actual, first ir.Type, second Shape) bool {
	if !actual.IsAggregate() {
		return false
	}
	fields := m.Aggregate(actual).Fields
	return len(fields) == 2 && fields[0] == first && second.matches(m, fields[1], first)
}

// sizesAgree checks what shapes cannot say: how lane counts and widths relate to each other.
func sizesAgree(f *ir.Func, id ID, result ir.Type, args []ir.Value) bool {
	number := func(i int) int { return int(min(f.Inst(args[i]).Bits(), 1<<20)) }
	lanes := func(i int) int { return f.Type(args[i]).Lanes() }
	switch id {
	case vectorInsert:
		return number(2)+lanes(1) <= lanes(0)
	case vectorExtract:
		return number(1)+result.Lanes() <= lanes(0)
	case interleave:
		return result.Lanes() == 2*lanes(0)
	case matrixMultiply:
		return lanes(0) == number(2)*number(3) && lanes(1) == number(3)*number(4) && result.Lanes() == number(2)*number(4)
	case matrixTranspose:
		return lanes(0) == number(1)*number(2)
	case matrixLoad:
		return result.Lanes() == number(3)*number(4)
	case matrixStore:
		return lanes(0) == number(4)*number(5)
	case SCmp, UCmp:
		return result.Bits() > 1
	case FrameAddress, ReturnAddress:
		return number(0) <= 1024
	}
	switch op := id.Row().Op; {
	case op == ir.OpBswap:
		return result.Bits()%16 == 0
	case id.Row().Class == OfInts && slices.Equal(id.Row().Params, fixedPoint.Params):
		return number(2) <= result.Bits() && 2*result.Bits() <= ir.MaxIntBits
	case op == ir.OpTrunc || op == ir.OpFPTrunc:
		return result.Bits() < f.Type(args[0]).Bits()
	case op == ir.OpZExt || op == ir.OpSExt || op == ir.OpFPExt:
		return result.Bits() > f.Type(args[0]).Bits()
	}
	return true
}
