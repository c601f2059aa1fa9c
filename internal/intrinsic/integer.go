package intrinsic

import (
	"math/big"

	"mlirc/internal/ir"
)

// limit returns the least value of x's type where x is negative, and the greatest elsewhere.
func (s *site) limit(x ir.Value) ir.Value {
	t := s.Type(x)
	return s.Binary(ir.OpXor, s.BinaryInt(ir.OpAShr, x, int64(t.Bits()-1)), s.big(t, Ones(t.Bits()-1)))
}

func signedSaturating(s *site) ir.Value {
	x, y := s.args[0], s.args[1]
	check := ir.Inst{Op: ir.OpSAddOverflow, Type: s.result.WithElem(ir.I1), Args: [3]ir.Value{x, y}}
	if s.row.Op == ir.OpSub {
		check.Op = ir.OpSSubOverflow
	}
	limit, wrapped := s.limit(x), s.Binary(s.row.Op, x, y)
	return s.Select(s.Emit(check), limit, wrapped)
}

func uAddSat(s *site) ir.Value {
	sum := s.Binary(ir.OpAdd, s.args[0], s.args[1])
	return s.Select(s.Compare(ir.ULT, sum, s.args[0]), s.ConstInt(s.result, -1), sum)
}

func uSubSat(s *site) ir.Value {
	difference := s.Binary(ir.OpSub, s.args[0], s.args[1])
	return s.Select(s.Compare(ir.ULT, s.args[0], s.args[1]), s.Const(s.result, 0), difference)
}

func shlSat(s *site) ir.Value {
	x, amount, limit := s.args[0], s.args[1], s.ConstInt(s.result, -1)
	if s.row.Op == ir.OpAShr {
		limit = s.limit(x)
	}
	shifted := s.Binary(ir.OpShl, x, amount)
	return s.Select(s.Compare(ir.EQ, s.Binary(s.row.Op, shifted, amount), x), shifted, limit)
}

// bitReverse swaps bytes, then the nibbles, pairs and bits within each.
func bitReverse(s *site) ir.Value {
	width := 8
	if s.result.Bits() > 8 {
		width = (s.result.Bits() + 15) &^ 15
	}
	if width > ir.MaxIntBits {
		return declined
	}
	t := s.result.WithElem(ir.Int(width))
	x := s.Resize(ir.OpZExt, t, s.args[0])
	if width > 8 {
		x = s.Unary(ir.OpBswap, x)
	}
	for _, run := range [...]int64{4, 2, 1} {
		mask := s.big(t, new(big.Int).Div(Ones(width), big.NewInt(1<<run+1)))
		low := s.BinaryInt(ir.OpShl, s.Binary(ir.OpAnd, x, mask), run)
		x = s.Binary(ir.OpOr, low, s.Binary(ir.OpAnd, s.BinaryInt(ir.OpLShr, x, run), mask))
	}
	return s.Resize(ir.OpZExt, s.result, s.BinaryInt(ir.OpLShr, x, int64(width-s.result.Bits())))
}

func compareThreeWay(s *site) ir.Value {
	greater := ir.UGT
	if s.id == SCmp {
		greater = ir.SGT
	}
	above := s.Cast(ir.OpZExt, s.result, s.Compare(greater, s.args[0], s.args[1]))
	return s.Binary(ir.OpSub, above, s.Cast(ir.OpZExt, s.result, s.Compare(greater.Swapped(), s.args[0], s.args[1])))
}

// unsaturated returns a fixed-point product or quotient, rounded down, at a width that always holds it.
// The row's operation is the division, or the shift that scales the product.
func (s *site) unsaturated() (result ir.Value, signed bool) {
	op, t, extend := s.row.Op, s.result.WithElem(ir.Int(2*s.result.Bits())), ir.OpZExt
	if signed = op == ir.OpAShr || op == ir.OpSDiv; signed {
		extend = ir.OpSExt
	}
	x, y, scale := s.Cast(extend, t, s.args[0]), s.Cast(extend, t, s.args[1]), int64(s.number(2))
	if !op.IsDivision() {
		return s.BinaryInt(op, s.Binary(ir.OpMul, x, y), scale), signed
	}
	x = s.BinaryInt(ir.OpShl, x, scale)
	result = s.Binary(op, x, y)
	if signed {
		roundedUp := s.Binary(ir.OpAnd, s.compareInt(ir.SLT, s.Binary(ir.OpXor, x, y), 0), s.Compare(ir.NE, s.Binary(ir.OpMul, result, y), x))
		result = s.Binary(ir.OpAdd, result, s.Cast(ir.OpSExt, t, roundedUp))
	}
	return result, signed
}

func fixedPointResult(s *site) ir.Value {
	x, _ := s.unsaturated()
	return s.Cast(ir.OpTrunc, s.result, x)
}

func fixedPointSaturated(s *site) ir.Value {
	x, signed := s.unsaturated()
	if t, width := s.Type(x), s.result.Bits(); signed {
		x = s.Binary(ir.OpSMin, x, s.big(t, Ones(width-1)))
		x = s.Binary(ir.OpSMax, x, s.big(t, new(big.Int).Neg(Bit(width-1))))
	} else {
		x = s.Binary(ir.OpUMin, x, s.big(t, Ones(width)))
	}
	return s.Cast(ir.OpTrunc, s.result, x)
}
