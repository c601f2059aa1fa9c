package rules

import (
	"math/bits"

	"mlirc/internal/ir"
)

func signBit(t ir.Type) uint64 { return 1 << (t.Bits() - 1) }

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// outcome returns the bit of a Pred that says how x compares with y.
func outcome[T int | int64 | uint64](x, y T) ir.Pred {
	switch {
	case x < y:
		return ir.PredLess
	case x > y:
		return ir.PredGreater
	}
	return ir.PredEqual
}

// evaluateWord applies an integer operation to zero-extended operands of at most 64 bits, the first
// of type t. Where the result would be poison or the operation undefined, it gives SMT-LIB's result.
// Each of the casts truncates or extends, as the types require.
func evaluateWord(op ir.Op, pred ir.Pred, t, result ir.Type, x, y, z uint64) uint64 {
	sx, sy, width := t.SignExtend(x), t.SignExtend(y), uint64(t.Bits())
	var r uint64
	switch op {
	case ir.OpSelect:
		r = [2]uint64{z, y}[x]
	case ir.OpICmp:
		if pred.IsSigned() {
			return bit(pred&outcome(sx, sy) != 0)
		}
		return bit(pred&outcome(x, y) != 0)
	case ir.OpAdd, ir.OpPtrAdd:
		r = x + y
	case ir.OpSub:
		r = x - y
	case ir.OpMul:
		r = x * y
	case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
		r = divide(op, x, y, sx, sy)
	case ir.OpAnd:
		r = x & y
	case ir.OpOr:
		r = x | y
	case ir.OpXor:
		r = x ^ y
	case ir.OpShl:
		r = x << y
	case ir.OpLShr:
		r = x >> y
	case ir.OpAShr:
		r = uint64(sx >> y)
	case ir.OpSMin:
		r = uint64(min(sx, sy))
	case ir.OpSMax:
		r = uint64(max(sx, sy))
	case ir.OpUMin:
		r = min(x, y)
	case ir.OpUMax:
		r = max(x, y)
	case ir.OpSMulHigh:
		high, low := bits.Mul64(uint64(sx), uint64(sy))
		r = (high-uint64(sx>>63&sy)-uint64(sy>>63&sx))<<(64-width) | low>>width
	case ir.OpUMulHigh:
		high, low := bits.Mul64(x, y)
		r = high<<(64-width) | low>>width
	case ir.OpSAddOverflow:
		return bit((x^(x+y))&(y^(x+y))&signBit(t) != 0)
	case ir.OpUAddOverflow:
		return bit((x+y)&t.Mask() < x)
	case ir.OpSSubOverflow:
		return bit((x^y)&(x^(x-y))&signBit(t) != 0)
	case ir.OpUSubOverflow:
		return bit(x < y)
	case ir.OpSMulOverflow:
		return bit(t.SignExtend(evaluateWord(ir.OpSMulHigh, 0, t, t, x, y, 0)) != t.SignExtend(x*y)>>63)
	case ir.OpUMulOverflow:
		return bit(evaluateWord(ir.OpUMulHigh, 0, t, t, x, y, 0) != 0)
	case ir.OpFshl:
		r = x<<(z%width) | y>>(width-z%width)
	case ir.OpFshr:
		r = x<<(width-z%width) | y>>(z%width)
	case ir.OpAbs:
		r = uint64(max(sx, -sx))
	case ir.OpCtpop:
		r = uint64(bits.OnesCount64(x))
	case ir.OpCtlz:
		r = width - uint64(bits.Len64(x))
	case ir.OpCttz:
		r = min(width, uint64(bits.TrailingZeros64(x)))
	case ir.OpBswap:
		r = bits.ReverseBytes64(x) >> (64 - width)
	case ir.OpSExt:
		r = uint64(sx)
	case ir.OpFreeze, ir.OpTrunc, ir.OpZExt, ir.OpPtrToInt, ir.OpIntToPtr:
		r = x
	default:
		panic("not an integer operation: " + op.String())
	}
	return r & result.Mask()
}

func divide(op ir.Op, x, y uint64, sx, sy int64) uint64 {
	switch {
	case y == 0 && (op == ir.OpSRem || op == ir.OpURem):
		return x
	case y == 0 && op == ir.OpSDiv && sx < 0:
		return 1
	case y == 0:
		return ^uint64(0)
	case op == ir.OpSDiv:
		return uint64(sx / sy)
	case op == ir.OpSRem:
		return uint64(sx % sy)
	case op == ir.OpUDiv:
		return x / y
	}
	return x % y
}
