package rules

import (
	"math/bits"

	"mlirc/internal/ir"
)

// Bounds are what is known of a pointer or an integer of at most 64 bits, unless it is poison.
type Bounds struct {
	Zeros, Ones           uint64 // the bits that are surely clear, and surely set
	Low, High             uint64
	SignedLow, SignedHigh int64
}

// Unknown returns the bounds of any value of type t.
func Unknown(t ir.Type) Bounds {
	mask := t.Mask()
	return Bounds{High: mask, SignedLow: ^int64(mask >> 1), SignedHigh: int64(mask >> 1)}
}

// Exactly returns the bounds of the constant x.
func Exactly(t ir.Type, x uint64) Bounds {
	return Bounds{^x & t.Mask(), x, x, x, t.SignExtend(x), t.SignExtend(x)}
}

// IsExact reports whether the value can only be b.Low.
func (b *Bounds) IsExact() bool { return b.Low == b.High }

// Union returns the bounds of a value that has either b or c.
func (b Bounds) Union(c Bounds) Bounds {
	return Bounds{b.Zeros & c.Zeros, b.Ones & c.Ones, min(b.Low, c.Low), max(b.High, c.High),
		min(b.SignedLow, c.SignedLow), max(b.SignedHigh, c.SignedHigh)}
}

// Stepped returns the bounds of a value that starts within b and may then rise or fall without wrapping.
func (b Bounds) Stepped(t ir.Type, up, down bool) Bounds {
	if !up && !down {
		return b
	}
	r := Unknown(t)
	if !down {
		r.SignedLow = b.SignedLow
	} else if !up {
		r.SignedHigh = b.SignedHigh
	}
	r.tighten(t)
	return r
}

// MaxConditionDepth is how deep in conjunctions a branch's comparisons are still assumed.
const MaxConditionDepth = 4

// tighten lets the bits and the two ranges sharpen one another. Bounds that no value meets arise
// only in dead code or for poison, and become unknown.
func (b *Bounds) tighten(t ir.Type) {
	mask := t.Mask()
	sign := mask ^ mask>>1
	b.Zeros, b.Ones = b.Zeros&mask, b.Ones&mask
	b.Low, b.High = max(b.Low, b.Ones), min(b.High, mask&^b.Zeros)
	if (b.SignedLow < 0) == (b.SignedHigh < 0) {
		b.Low, b.High = max(b.Low, uint64(b.SignedLow)&mask), min(b.High, uint64(b.SignedHigh)&mask)
	} else if b.High < uint64(b.SignedLow)&mask {
		b.High = min(b.High, uint64(b.SignedHigh))
	}
	if (b.Low^b.High)&sign == 0 {
		b.SignedLow, b.SignedHigh = max(b.SignedLow, t.SignExtend(b.Low)), min(b.SignedHigh, t.SignExtend(b.High))
	}
	common := mask &^ (1<<bits.Len64(b.Low^b.High) - 1)
	b.Zeros, b.Ones = b.Zeros|common&^b.Low, b.Ones|common&b.Low
	if b.Zeros&b.Ones != 0 || b.Low > b.High || b.SignedLow > b.SignedHigh {
		*b = Unknown(t)
	}
}

// Assume narrows b, the bounds of some x, given that x pred y holds.
func (b *Bounds) Assume(t ir.Type, pred ir.Pred, y *Bounds) {
	strict := bit(pred&ir.PredEqual == 0)
	switch pred {
	case ir.EQ:
		*b = Bounds{b.Zeros | y.Zeros, b.Ones | y.Ones, max(b.Low, y.Low), min(b.High, y.High),
			max(b.SignedLow, y.SignedLow), min(b.SignedHigh, y.SignedHigh)}
	case ir.NE:
		if y.IsExact() && !b.IsExact() {
			b.Low, b.High = b.Low+bit(b.Low == y.Low), b.High-bit(b.High == y.Low)
			b.SignedLow += int64(bit(b.SignedLow == y.SignedLow))
			b.SignedHigh -= int64(bit(b.SignedHigh == y.SignedLow))
		}
	case ir.ULT, ir.ULE:
		b.High = min(b.High, y.High-strict)
	case ir.UGT, ir.UGE:
		b.Low = max(b.Low, y.Low+strict)
	case ir.SLT, ir.SLE:
		b.SignedHigh = min(b.SignedHigh, y.SignedHigh-int64(strict))
	case ir.SGT, ir.SGE:
		b.SignedLow = max(b.SignedLow, y.SignedLow+int64(strict))
	}
	b.tighten(t)
}

// Implies returns the value of `x then y` where `x given y` holds, if that decides it.
func Implies(given, then ir.Pred) (value uint64, decided bool) {
	possible := given &^ ir.PredSigned
	if given.IsSigned() != then.IsSigned() && possible&ir.NE != 0 && !given.IsEquality() {
		possible |= ir.NE
	}
	return bit(possible&^then == 0), possible&^then == 0 || possible&then == 0
}

// outcomes returns the ways in which x may compare with y.
func outcomes(signed bool, x, y *Bounds) ir.Pred {
	least, most := outcome(x.Low, y.High), outcome(x.High, y.Low)
	signedLeast, signedMost := outcome(x.SignedLow, y.SignedHigh), outcome(x.SignedHigh, y.SignedLow)
	possible := least&ir.PredLess | most&ir.PredGreater
	if signed {
		possible = signedLeast&ir.PredLess | signedMost&ir.PredGreater
	}
	if (least|signedLeast)&ir.PredGreater == 0 && (most|signedMost)&ir.PredLess == 0 && x.Zeros&y.Ones|x.Ones&y.Zeros == 0 {
		possible |= ir.PredEqual
	}
	return possible
}

// HasTransfer reports whether Transfer takes the operation, if its result and first operand are words.
func HasTransfer(op ir.Op) bool {
	return op >= ir.OpSelect && op <= ir.OpBswap && op != ir.OpFCmp || op >= ir.OpTrunc && op <= ir.OpSExt
}

// Transfer returns the bounds of an operation from those of its operands, the first of type t.
func Transfer(in *ir.Inst, t ir.Type, args *[3]Bounds) Bounds {
	x, y, r := &args[0], &args[1], Unknown(in.Type)
	switch in.Op {
	case ir.OpSelect:
		if x.IsExact() {
			return args[2-x.Low]
		}
		return y.Union(args[2])
	case ir.OpICmp:
		if possible := outcomes(in.Pred().IsSigned(), x, y); possible&in.Pred() == 0 || possible&^in.Pred() == 0 {
			return Exactly(ir.I1, bit(possible&in.Pred() != 0))
		}
		return r
	case ir.OpPtrAdd:
		if in.Flags&(ir.InBounds|ir.NUW) != 0 {
			r.Low = min(x.Low, 1)
		}
	case ir.OpAdd, ir.OpSub, ir.OpMul:
		r.arithmetic(in.Op, in.Flags, t, x, y)
	case ir.OpUDiv:
		r.Low, r.High = x.Low/max(y.High, 1), x.High/max(y.Low, 1)
	case ir.OpURem:
		r.High = min(x.High, y.High-1)
	case ir.OpSDiv:
		if y.SignedLow > 0 {
			r.SignedLow, r.SignedHigh = min(x.SignedLow/y.SignedLow, 0), max(x.SignedHigh/y.SignedLow, 0)
		}
	case ir.OpSRem:
		r.SignedLow, r.SignedHigh = min(x.SignedLow, 0), max(x.SignedHigh, 0)
		if y.SignedLow > 0 {
			r.SignedLow, r.SignedHigh = max(r.SignedLow, 1-y.SignedHigh), min(r.SignedHigh, y.SignedHigh-1)
		}
	case ir.OpAnd:
		r.Zeros, r.Ones, r.High = x.Zeros|y.Zeros, x.Ones&y.Ones, min(x.High, y.High)
	case ir.OpOr:
		r.Zeros, r.Ones, r.Low = x.Zeros&y.Zeros, x.Ones|y.Ones, max(x.Low, y.Low)
	case ir.OpXor:
		r.Zeros, r.Ones = x.Zeros&y.Zeros|x.Ones&y.Ones, x.Zeros&y.Ones|x.Ones&y.Zeros
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		r.shift(in.Op, in.Flags, t, x, y.Low, min(y.High, uint64(t.Bits()-1)))
	case ir.OpSMin:
		r = x.Union(*y)
		r.SignedHigh = min(x.SignedHigh, y.SignedHigh)
	case ir.OpSMax:
		r = x.Union(*y)
		r.SignedLow = max(x.SignedLow, y.SignedLow)
	case ir.OpUMin:
		r = x.Union(*y)
		r.High = min(x.High, y.High)
	case ir.OpUMax:
		r = x.Union(*y)
		r.Low = max(x.Low, y.Low)
	case ir.OpUMulHigh:
		r.High = evaluateWord(in.Op, 0, t, t, x.High, y.High, 0)
	case ir.OpUAddOverflow, ir.OpUMulOverflow:
		r.High = evaluateWord(in.Op, 0, t, ir.I1, x.High, y.High, 0)
	case ir.OpAbs:
		r.High = max(uint64(-min(x.SignedLow, 0)), uint64(max(x.SignedHigh, 0)))
		r.Zeros = signBit(t) * bit(in.Flags&ir.NSW != 0)
	case ir.OpCtpop, ir.OpCtlz, ir.OpCttz:
		r.High = uint64(t.Bits()) - bit(in.Op != ir.OpCtpop && (in.Flags&ir.Exact != 0 || x.Low > 0))
	case ir.OpTrunc:
		r.Zeros, r.Ones = x.Zeros, x.Ones
		if x.High <= r.High {
			r.Low, r.High = x.Low, x.High
		}
		if x.SignedLow >= r.SignedLow && x.SignedHigh <= r.SignedHigh {
			r.SignedLow, r.SignedHigh = x.SignedLow, x.SignedHigh
		}
	case ir.OpZExt:
		r.Zeros, r.Ones, r.Low, r.High = x.Zeros|signBit(t)*bit(in.Flags&ir.NonNeg != 0), x.Ones, x.Low, x.High
	case ir.OpSExt:
		r.Zeros, r.Ones, r.SignedLow, r.SignedHigh = x.Zeros, x.Ones, x.SignedLow, x.SignedHigh
	}
	r.tighten(in.Type)
	return r
}

// arithmetic narrows the unknown bounds r to those of a sum, a difference or a product.
func (r *Bounds) arithmetic(op ir.Op, flags ir.Flags, t ir.Type, x, y *Bounds) {
	xZeros, yZeros := bits.TrailingZeros64(^x.Zeros), bits.TrailingZeros64(^y.Zeros)
	mask, least, most := r.High, r.SignedLow, r.SignedHigh
	switch op {
	case ir.OpAdd:
		r.Zeros = 1<<min(xZeros, yZeros) - 1
		if x.High <= mask-y.High {
			r.Low, r.High = x.Low+y.Low, x.High+y.High
		} else if flags&ir.NUW != 0 {
			r.Low = max(x.Low, y.Low)
		}
		r.signedSum(flags, x, y.SignedLow, y.SignedHigh)
	case ir.OpSub:
		r.Zeros = 1<<min(xZeros, yZeros) - 1
		if x.Low >= y.High {
			r.Low, r.High = x.Low-y.High, x.High-y.Low
		} else if flags&ir.NUW != 0 {
			r.High = x.High
		}
		if y.SignedLow != least {
			r.signedSum(flags, x, -y.SignedHigh, -y.SignedLow)
		}
	case ir.OpMul:
		r.Zeros = 1<<(xZeros+yZeros) - 1
		if over, high := bits.Mul64(x.High, y.High); over == 0 && high <= mask {
			r.Low, r.High = x.Low*y.Low, high
		} else if flags&ir.NSW != 0 && x.SignedLow >= 0 && y.SignedLow >= 0 {
			r.SignedLow = 0
		} else if min(x.SignedLow, y.SignedLow) >= -1<<31 && max(x.SignedHigh, y.SignedHigh) <= 1<<31 {
			a, b, c, d := x.SignedLow*y.SignedLow, x.SignedLow*y.SignedHigh, x.SignedHigh*y.SignedLow, x.SignedHigh*y.SignedHigh
			if low, high := min(a, b, c, d), max(a, b, c, d); low >= least && high <= most {
				r.SignedLow, r.SignedHigh = low, high
			}
		}
	}
}

// signedSum narrows the unknown signed range of r to that of x plus a number from low to high.
func (r *Bounds) signedSum(flags ir.Flags, x *Bounds, low, high int64) {
	fits := func(a, b int64) bool { return b >= 0 && a <= r.SignedHigh-b || b < 0 && a >= r.SignedLow-b }
	lowFits, highFits := fits(x.SignedLow, low), fits(x.SignedHigh, high)
	if lowFits && (highFits || flags&ir.NSW != 0) {
		r.SignedLow = x.SignedLow + low
	}
	if highFits && (lowFits || flags&ir.NSW != 0) {
		r.SignedHigh = x.SignedHigh + high
	}
}

// shift narrows the unknown bounds r to those of x shifted by an amount from least to most.
func (r *Bounds) shift(op ir.Op, flags ir.Flags, t ir.Type, x *Bounds, least, most uint64) {
	switch {
	case least > most:
		return
	case op == ir.OpShl:
		r.Zeros = 1<<(uint64(bits.TrailingZeros64(^x.Zeros))+least) - 1
		if x.High <= r.High>>most {
			r.Low, r.High = x.Low<<least, x.High<<most
		} else if x.SignedLow >= r.SignedLow>>most && x.SignedHigh <= r.SignedHigh>>most {
			r.SignedLow, r.SignedHigh = min(x.SignedLow<<most, 0), max(x.SignedHigh<<most, 0)
		} else if flags&ir.NSW != 0 && x.SignedLow >= 0 {
			r.SignedLow = 0
		}
		if least == most {
			r.Zeros, r.Ones = r.Zeros|x.Zeros<<least, x.Ones<<least
		}
		return
	case op == ir.OpLShr:
		r.Low, r.High = x.Low>>most, x.High>>least
	default:
		r.SignedLow, r.SignedHigh = min(x.SignedLow>>least, x.SignedLow>>most), max(x.SignedHigh>>least, x.SignedHigh>>most)
	}
	if least == most {
		r.Zeros, r.Ones = x.Zeros>>least, x.Ones>>least
	}
}
