package rules

import (
	"fmt"
	"math"
	"strings"

	"mlirc/internal/ir"
)

// A query is one rule at one choice of types, in SMT-LIB. It is satisfiable if the rule is wrong.
type query struct {
	strings.Builder
	types     [maxClasses]ir.Type
	slots     [maxSlots]symbolic
	bounds    map[[2]uint8]string
	names     int
	undefined []string // conditions under which the side being written has undefined behaviour
}

type symbolic struct{ value, poison string }

func encodeRule(r *Rule, types [maxClasses]ir.Type) string {
	q := &query{types: types, bounds: map[[2]uint8]string{}}
	q.WriteString("(declare-const start (_ BitVec 64)) (declare-const end (_ BitVec 64))\n")
	before := q.term(r.Pattern)
	q.assert(not(anyOf(q.undefined...)))
	for _, condition := range r.Conditions {
		q.assert(isTrue(q.term(condition).value))
	}
	q.undefined = nil
	after := q.term(r.Replacement)
	same := apply("=", before.value, after.value)
	if r.Pattern.Flags&ir.NoSignedZeros != 0 {
		same = anyOf(same, apply("fp.eq", before.value, after.value))
	}
	q.assert(anyOf(append(q.undefined, apply("and", not(before.poison), anyOf(after.poison, not(same))))...))
	return q.String()
}

func apply(function string, args ...string) string {
	return "(" + function + " " + strings.Join(args, " ") + ")"
}

func not(x string) string       { return apply("not", x) }
func anyOf(xs ...string) string { return apply("or false", xs...) }
func isTrue(x string) string    { return apply("=", x, "#b1") }
func asBit(x string) string     { return apply("ite", x, "#b1", "#b0") }
func differ(x, y string) string { return apply("distinct", x, y) }

func number(t ir.Type, n uint64) string { return fmt.Sprintf("(_ bv%d %d)", n&t.Mask(), t.Bits()) }

func floatShape(t ir.Type) string { return map[ir.Type]string{ir.F32: "8 24", ir.F64: "11 53"}[t] }

func sortOf(t ir.Type) string {
	if t.IsFloat() {
		return "(_ FloatingPoint " + floatShape(t) + ")"
	}
	return fmt.Sprintf("(_ BitVec %d)", t.Bits())
}

func (q *query) assert(x string) { fmt.Fprintf(q, "(assert %s)\n", x) }

func (q *query) fresh(sort string) string {
	q.names++
	fmt.Fprintf(q, "(declare-const t%d %s)\n", q.names, sort)
	return fmt.Sprint("t", q.names)
}

func (q *query) define(sort, x string) string {
	q.names++
	fmt.Fprintf(q, "(define-fun t%d () %s %s)\n", q.names, sort, x)
	return fmt.Sprint("t", q.names)
}

func (q *query) term(term *Term) symbolic {
	t := q.types[term.Class]
	constant := func(value string) symbolic { return symbolic{value, "false"} }
	switch term.Kind {
	case Operation:
		q.slots[term.Slot] = q.operation(term)
	case Variable, Constant:
		if q.slots[term.Slot].value == "" {
			if q.slots[term.Slot] = constant(q.fresh(sortOf(t))); term.Kind == Variable {
				q.slots[term.Slot].poison = q.fresh("Bool")
			}
		}
	case Define:
		q.slots[term.Slot] = q.term(term.Args[0])
		return constant("#b1")
	case Invariant, Varying, Paired:
		return constant("#b1")
	case Magic:
		return constant(q.fresh(sortOf(t)))
	case Float:
		return constant(fmt.Sprintf("((_ to_fp %s) RNE ((_ to_fp 11 53) #x%016x))", floatShape(t), term.Number))
	case Integer, Minimum, Maximum, Width, WidthOf:
		return constant(number(t, (&Match{Types: q.types}).Evaluate(term)))
	default:
		return constant(q.bound(term, t))
	}
	return q.slots[term.Slot]
}

// bound returns a number of which the solver knows only that it bounds a variable that is not poison.
func (q *query) bound(term *Term, t ir.Type) string {
	key := [2]uint8{uint8(term.Kind), term.Args[0].Slot}
	if q.bounds[key] == "" {
		b, x := q.fresh(sortOf(t)), q.slots[key[1]]
		q.bounds[key] = b
		q.assert(anyOf(x.poison, map[Kind]string{
			Zeros: apply("=", apply("bvand", x.value, b), number(t, 0)), Ones: apply("=", apply("bvand", x.value, b), b),
			Low: apply("bvule", b, x.value), High: apply("bvule", x.value, b),
			SignedLow: apply("bvsle", b, x.value), SignedHigh: apply("bvsle", x.value, b),
		}[term.Kind]))
	}
	return q.bounds[key]
}

func (q *query) operation(term *Term) symbolic {
	var args [3]symbolic
	var poisons []string
	for i, arg := range term.Args {
		args[i] = q.term(arg)
		poisons = append(poisons, args[i].poison)
	}
	from, t := q.types[term.Args[0].Class], q.types[term.Class]
	x, y, z := args[0].value, args[1].value, args[2].value
	value := q.define(sortOf(t), smtValue(term.Op, term.Pred, from, t, x, y, z))
	if term.IsConstant {
		return symbolic{value, "false"}
	}
	switch {
	case term.Op == ir.OpSelect:
		poisons = []string{args[0].poison, apply("ite", isTrue(x), args[1].poison, args[2].poison)}
	case term.Op.IsDivision():
		q.undefined = append(q.undefined, args[1].poison, apply("=", y, number(t, 0)))
		if term.Op == ir.OpSDiv || term.Op == ir.OpSRem {
			least := anyOf(args[0].poison, apply("=", x, number(t, signBit(t))))
			q.undefined = append(q.undefined, apply("and", least, apply("=", y, number(t, math.MaxUint64))))
		}
	case term.Op >= ir.OpShl && term.Op <= ir.OpAShr:
		poisons = append(poisons, apply("bvuge", y, number(t, uint64(t.Bits()))))
	}
	for flag := ir.NSW; flag <= ir.InBounds; flag <<= 1 {
		if term.Flags&flag != 0 {
			poisons = append(poisons, smtBroken(term.Op, flag, from, x, y, value))
		}
	}
	return symbolic{value, q.define("Bool", anyOf(poisons...))}
}

// smtBroken says when the promise of a flag is broken.
func smtBroken(op ir.Op, flag ir.Flags, t ir.Type, x, y, result string) string {
	overflow := func(op ir.Op) string { return isTrue(smtValue(op, 0, t, ir.I1, x, y, "")) }
	switch unsigned := ir.Op(bit(flag == ir.NUW)); {
	case op == ir.OpPtrAdd && flag == ir.InBounds:
		// All the pointers of a rule that has this flag come from one object, which does not wrap.
		inside := func(p string) string { return apply("and", apply("bvule", "start", p), apply("bvule", p, "end")) }
		wraps := apply("ite", apply("bvslt", y, number(t, 0)), apply("bvugt", result, x), apply("bvult", result, x))
		return anyOf(not(inside(x)), not(inside(result)), wraps, apply("bvslt", apply("bvsub", "end", "start"), number(t, 0)))
	case op >= ir.OpAdd && op <= ir.OpMul && flag <= ir.NUW:
		return overflow(ir.OpSAddOverflow + 2*(op-ir.OpAdd) + unsigned)
	case op == ir.OpShl && flag <= ir.NUW:
		return differ(apply([]string{"bvashr", "bvlshr"}[unsigned], result, y), x)
	case (op == ir.OpLShr || op == ir.OpAShr) && flag == ir.Exact:
		return differ(apply("bvshl", result, y), x)
	case (op == ir.OpSDiv || op == ir.OpUDiv) && flag == ir.Exact:
		return differ(smtValue(op+ir.OpSRem-ir.OpSDiv, 0, t, t, x, y, ""), number(t, 0))
	case op == ir.OpZExt && flag == ir.NonNeg:
		return apply("bvslt", x, number(t, 0))
	}
	panic(fmt.Sprintf("no meaning for flag %d on %v", flag, op))
}

func smtResize(extension string, from, to int, x string) string {
	if to < from {
		return fmt.Sprintf("((_ extract %d 0) %s)", to-1, x)
	}
	return fmt.Sprintf("((_ %s_extend %d) %s)", extension, to-from, x)
}

// smtValue spells an operation whose first operand has type t.
func smtValue(op ir.Op, pred ir.Pred, t, result ir.Type, x, y, z string) string {
	width, name := t.Bits(), op.String()
	extension := map[byte]string{'s': "sign", 'u': "zero"}[name[0]]
	double := func(x string) string { return smtResize(extension, width, 2*width, x) }
	high := func(x string) string { return fmt.Sprintf("((_ extract %d %d) %s)", 2*width-1, width, x) }
	bitOf := func(i int) string { return fmt.Sprintf("((_ extract %d %d) %s)", i, i, x) }
	switch op {
	case ir.OpSelect:
		return apply("ite", isTrue(x), y, z)
	case ir.OpICmp, ir.OpFCmp:
		return asBit(smtCompare(op, pred, x, y))
	case ir.OpPtrAdd:
		return apply("bvadd", x, y)
	case ir.OpSMin, ir.OpUMin, ir.OpSMax, ir.OpUMax:
		return apply("ite", apply("bv"+name[:1]+map[string]string{"min": "lt", "max": "gt"}[name[1:]], x, y), x, y)
	case ir.OpSMulHigh, ir.OpUMulHigh:
		return high(apply("bvmul", double(x), double(y)))
	case ir.OpSAddOverflow, ir.OpUAddOverflow, ir.OpSSubOverflow, ir.OpUSubOverflow, ir.OpSMulOverflow, ir.OpUMulOverflow:
		return asBit(differ(apply("bv"+name[1:4], double(x), double(y)), double(apply("bv"+name[1:4], x, y))))
	case ir.OpFshl, ir.OpFshr:
		amount := smtResize("zero", width, 2*width, apply("bvand", z, number(t, uint64(width-1))))
		if op == ir.OpFshl {
			return high(apply("bvshl", apply("concat", x, y), amount))
		}
		return smtResize("", 2*width, width, apply("bvlshr", apply("concat", x, y), amount))
	case ir.OpAbs:
		return apply("ite", apply("bvslt", x, number(t, 0)), apply("bvneg", x), x)
	case ir.OpCtpop:
		sum := []string{number(t, 0)}
		for i := range width {
			sum = append(sum, smtResize("zero", 1, width, bitOf(i)))
		}
		return apply("bvadd", sum...)
	case ir.OpCtlz, ir.OpCttz:
		count := number(t, uint64(width))
		for n := width - 1; n >= 0; n-- {
			count = apply("ite", isTrue(bitOf(map[ir.Op]int{ir.OpCttz: n, ir.OpCtlz: width - 1 - n}[op])), number(t, uint64(n)), count)
		}
		return count
	case ir.OpBswap:
		var bytes []string
		for i := 0; i < width; i += 8 {
			bytes = append(bytes, fmt.Sprintf("((_ extract %d %d) %s)", i+7, i, x))
		}
		return apply("concat", bytes...)
	case ir.OpTrunc, ir.OpZExt, ir.OpPtrToInt, ir.OpIntToPtr:
		return smtResize("zero", width, result.Bits(), x)
	case ir.OpSExt:
		return smtResize("sign", width, result.Bits(), x)
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv:
		return apply("fp."+name[1:], "RNE", x, y)
	case ir.OpSqrt:
		return apply("fp.sqrt", "RNE", x)
	case ir.OpFNeg, ir.OpFAbs:
		return apply("fp."+name[1:], x)
	case ir.OpFPExt, ir.OpFPTrunc, ir.OpSIToFP:
		return apply("(_ to_fp "+floatShape(result)+")", "RNE", x)
	case ir.OpUIToFP:
		return apply("(_ to_fp_unsigned "+floatShape(result)+")", "RNE", x)
	}
	return apply("bv"+name, x, y)
}

func smtCompare(op ir.Op, pred ir.Pred, x, y string) string {
	equal, less := "=", "bvult"
	if op == ir.OpFCmp {
		equal, less = "fp.eq", "fp.lt"
	} else if pred.IsSigned() {
		less = "bvslt"
	}
	var cases []string
	for i, holds := range []string{apply(equal, x, y), apply(less, y, x), apply(less, x, y), anyOf(apply("fp.isNaN", x), apply("fp.isNaN", y))} {
		if pred&(1<<i) != 0 {
			cases = append(cases, holds)
		}
	}
	return anyOf(cases...)
}
