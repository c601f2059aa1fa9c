package legalise

// Operations on integers of two or more 64-bit limbs. The code is linear in the number of limbs,
// but for a logarithm in shifts: long products and quotients use loops.

import (
	"slices"

	"mlirc/internal/ir"
)

func (l *Legaliser) wideOperation(in ir.Inst) value {
	if simpler := l.fromSimpler(in); simpler != 0 {
		return simpler
	}
	t, x := l.Type(in.Args[0]), l.parts(in.Args[0])
	switch in.Op {
	case ir.OpCtpop, ir.OpCtlz, ir.OpCttz:
		return l.Cast(ir.OpZExt, t, l.countInLimbs(in.Op, x))
	case ir.OpBswap:
		return l.composeEach(t, func(i int, _ ir.Type) value { return l.Unary(in.Op, x[len(x)-1-i]) })
	}
	y := l.parts(in.Args[1])
	switch in.Op {
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return l.composeEach(t, func(i int, _ ir.Type) value { return l.Binary(in.Op, x[i], y[i]) })
	case ir.OpAdd, ir.OpSub:
		carry := l.Const(ir.I1, 0)
		for i := range x {
			x[i], carry = l.addWithCarry(in.Op, x[i], y[i], carry)
		}
		return l.compose(t, x...)
	case ir.OpICmp:
		return l.compareLimbs(in.Pred(), x, y)
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return l.compose(t, l.shiftLimbs(in.Op, x, y[0])...)
	case ir.OpMul:
		return l.multiplyWide(t, x, y)
	}
	return l.divideWide(in.Op, in.Args[0], in.Args[1])
}

func (l *Legaliser) isZero(x value) bool { return l.Op(x) == ir.OpConst && l.Inst(x).Bits() == 0 }

// addWithCarry adds or subtracts one limb.
func (l *Legaliser) addWithCarry(op ir.Op, x, y, carry value) (sum, carryOut value) {
	overflow := ir.OpUAddOverflow
	if op == ir.OpSub {
		overflow = ir.OpUSubOverflow
	}
	partial, first := l.Binary(op, x, y), l.emit(overflow, ir.I1, x, y)
	carry = l.Cast(ir.OpZExt, ir.I64, carry)
	return l.Binary(op, partial, carry), l.Binary(ir.OpOr, first, l.emit(overflow, ir.I1, partial, carry))
}

func (l *Legaliser) compareLimbs(pred ir.Pred, x, y []value) value {
	if pred.IsEquality() {
		differences := l.Const(ir.I64, 0)
		for i := range x {
			differences = l.Binary(ir.OpOr, differences, l.Binary(ir.OpXor, x[i], y[i]))
		}
		return l.compareInt(pred, differences, 0)
	}
	// Low limbs of y that no limb can be beyond decide nothing, as in a test of the sign.
	extreme := l.Const(ir.I64, 0)
	if unsigned := pred &^ ir.PredSigned; unsigned == ir.UGT || unsigned == ir.ULE {
		extreme = l.ConstInt(ir.I64, -1)
	}
	for len(y) > 1 && y[0] == extreme {
		x, y = x[1:], y[1:]
	}
	var result value
	for i := range x {
		limbPred := pred &^ ir.PredSigned
		if i == len(x)-1 {
			limbPred = pred
		}
		here := l.Compare(limbPred, x[i], y[i])
		if i > 0 {
			here = l.Select(l.Compare(ir.EQ, x[i], y[i]), result, here)
		}
		result = here
	}
	return result
}

func (l *Legaliser) countInLimbs(op ir.Op, x []value) value {
	if op == ir.OpCtlz {
		slices.Reverse(x)
	}
	count := l.Unary(op, x[len(x)-1])
	for _, limb := range slices.Backward(x[:len(x)-1]) {
		if op == ir.OpCtpop {
			count = l.Binary(ir.OpAdd, count, l.Unary(op, limb))
		} else {
			here := l.Emit(ir.Inst{Op: op, Flags: ir.Exact, Type: ir.I64, Args: [3]value{limb}})
			count = l.Select(l.compareInt(ir.EQ, limb, 0), l.BinaryInt(ir.OpAdd, count, 64), here)
		}
	}
	return count
}

// shiftLimbs shifts by the amount's low six bits, and then moves whole limbs. It turns a left shift's
// limbs round, so that limbs always move towards index zero.
func (l *Legaliser) shiftLimbs(op ir.Op, x []value, amount value) []value {
	if op == ir.OpShl {
		slices.Reverse(x)
		defer slices.Reverse(x)
	}
	last, fill := len(x)-1, l.Const(ir.I64, 0)
	if op == ir.OpAShr {
		fill = l.BinaryInt(op, x[last], 63)
	}
	n, constant := l.IntValue(amount)
	within := l.BinaryInt(ir.OpAnd, amount, 63)
	if !constant || n%64 != 0 {
		for i := range last {
			x[i] = l.shiftLimb(op, x[i], x[i+1], within, constant)
		}
		x[last] = l.Binary(op, x[last], within)
	}
	for step := 1; step <= last; step *= 2 {
		moves := l.compareInt(ir.NE, l.BinaryInt(ir.OpAnd, amount, int64(64*step)), 0)
		for i := range x {
			moved := fill
			if i+step <= last {
				moved = x[i+step]
			}
			x[i] = l.Select(moves, moved, x[i])
		}
	}
	return x
}

// shiftLimb shifts x by less than 64, taking the new bits from its neighbour.
func (l *Legaliser) shiftLimb(op ir.Op, x, neighbour, amount value, nonZero bool) value {
	near, far := ir.OpLShr, ir.OpShl
	if op == ir.OpShl {
		near, far = far, near
	}
	switch {
	case l.isZero(neighbour):
		return l.Binary(near, x, amount)
	case l.isZero(x) && nonZero:
		return l.Binary(far, neighbour, l.Binary(ir.OpSub, l.Const(ir.I64, 64), amount))
	case op == ir.OpShl:
		return l.emit(ir.OpFshl, ir.I64, x, neighbour, amount)
	}
	return l.emit(ir.OpFshr, ir.I64, neighbour, x, amount)
}

// significant returns the limbs up to the last one that is not known to be zero.
func (l *Legaliser) significant(x []value) []value {
	for len(x) > 1 && l.isZero(x[len(x)-1]) {
		x = x[:len(x)-1]
	}
	return x
}

// isSignExtended reports whether two limbs are known to hold a signed 64-bit number.
func (l *Legaliser) isSignExtended(x []value) bool {
	if low, constant := l.IntValue(x[0]); constant {
		return x[1] == l.ConstInt(ir.I64, low>>63)
	}
	sixtyThree, high := l.Const(ir.I64, 63), l.Inst(x[1])
	return high.Op == ir.OpAShr && high.Args[0] == x[0] && high.Args[1] == sixtyThree
}

func (l *Legaliser) multiplyWide(t ir.Type, x, y []value) value {
	const mostUnrolledRows = 8
	if len(x) == 2 && l.isSignExtended(x) && l.isSignExtended(y) {
		return l.compose(t, l.Binary(ir.OpMul, x[0], y[0]), l.Binary(ir.OpSMulHigh, x[0], y[0]))
	}
	if len(l.significant(x)) < len(l.significant(y)) {
		x, y = y, x
	}
	if len(l.significant(y)) > mostUnrolledRows {
		return l.multiplyInLoop(l.compose(t, x...), l.compose(t, y...))
	}
	product := l.parts(l.Const(t, 0))
	for row, factor := range l.significant(y) {
		carry := l.Const(ir.I64, 0)
		for i, limb := range x[:len(x)-row] {
			low, high := l.Binary(ir.OpMul, limb, factor), l.Binary(ir.OpUMulHigh, limb, factor)
			for _, addend := range [...]value{product[row+i], carry} {
				sum := l.Binary(ir.OpAdd, low, addend)
				high = l.Binary(ir.OpAdd, high, l.Cast(ir.OpZExt, ir.I64, l.emit(ir.OpUAddOverflow, ir.I1, low, addend)))
				low = sum
			}
			product[row+i], carry = low, high
		}
	}
	return l.compose(t, product...)
}

// multiplyInLoop takes one limb of y at a time.
func (l *Legaliser) multiplyInLoop(x, y value) value {
	t := l.Type(x)
	var product value
	l.loop(func(state []value) value {
		factor := l.Cast(ir.OpZExt, t, l.Cast(ir.OpTrunc, ir.I64, state[2]))
		product = l.Binary(ir.OpAdd, state[0], l.Binary(ir.OpMul, state[1], factor))
		state[0], state[1], state[2] = product, l.BinaryInt(ir.OpShl, state[1], 64), l.BinaryInt(ir.OpLShr, state[2], 64)
		return l.compareInt(ir.NE, state[2], 0)
	}, l.Const(t, 0), x, y)
	return product
}

func (l *Legaliser) divideWide(op ir.Op, x, y value) value {
	t := l.Type(x)
	unsigned := ir.OpUDiv
	if op == ir.OpSRem || op == ir.OpURem {
		unsigned = ir.OpURem
	}
	switch limbs := max(len(l.significant(l.parts(x))), len(l.significant(l.parts(y)))); {
	case 64*limbs < t.Bits():
		narrow := ir.Int(64 * limbs)
		return l.Cast(ir.OpZExt, t, l.Binary(unsigned, l.Cast(ir.OpTrunc, narrow, x), l.Cast(ir.OpTrunc, narrow, y)))
	case t == ir.I128:
		return l.CallLibrary([...]string{"__divti3", "__udivti3", "__modti3", "__umodti3"}[op-ir.OpSDiv], t, x, y)
	case op != unsigned:
		sign := x
		if op == ir.OpSDiv {
			sign = l.Binary(ir.OpXor, x, y)
		}
		return l.negateIf(l.compareInt(ir.SLT, sign, 0), l.Binary(unsigned, l.Unary(ir.OpAbs, x), l.Unary(ir.OpAbs, y)))
	}
	quotient, remainder := l.divideInLoop(x, y)
	if op == ir.OpUDiv {
		return quotient
	}
	return remainder
}

func (l *Legaliser) negateIf(condition, x value) value {
	return l.Select(condition, l.Binary(ir.OpSub, l.Const(l.Type(x), 0), x), x)
}

// divideInLoop is long division, a bit at a time. The quotient takes the dividend's place as that is shifted out.
func (l *Legaliser) divideInLoop(x, y value) (quotient, remainder value) {
	t := l.Type(x)
	l.loop(func(state []value) value {
		next := l.BinaryInt(ir.OpLShr, state[0], int64(t.Bits()-1))
		remainder = l.Binary(ir.OpOr, l.BinaryInt(ir.OpShl, state[1], 1), next)
		fits := l.Compare(ir.UGE, remainder, y)
		remainder = l.Select(fits, l.Binary(ir.OpSub, remainder, y), remainder)
		quotient = l.Binary(ir.OpOr, l.BinaryInt(ir.OpShl, state[0], 1), l.Cast(ir.OpZExt, t, fits))
		state[0], state[1], state[2] = quotient, remainder, l.BinaryInt(ir.OpSub, state[2], 1)
		return l.compareInt(ir.NE, state[2], 0)
	}, x, l.Const(t, 0), l.ConstInt(ir.I32, int64(t.Bits())))
	return quotient, remainder
}
