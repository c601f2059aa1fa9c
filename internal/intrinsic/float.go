package intrinsic

import (
	"math/big"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
)

func mulAdd(s *site) ir.Value {
	return s.op(ir.OpFAdd, s.op(ir.OpFMul, s.args[0], s.args[1]), s.args[2])
}

func (s *site) isNaN(x ir.Value) ir.Value { return s.Compare(ir.FUNO, x, x) }

// pick is x86's minimum or maximum: y, unless x is strictly beyond it.
func (s *site) pick(least bool, x, y ir.Value) ir.Value {
	if least {
		return s.Select(s.Compare(ir.FOLT, x, y), x, y)
	}
	return s.Select(s.Compare(ir.FOGT, x, y), x, y)
}

// constantLast returns the operands, and whether the second is a constant other than a NaN.
func (s *site) constantLast() (x, y ir.Value, isNumber bool) {
	if x, y = s.args[0], s.args[1]; s.Op(x) == ir.OpConst {
		x, y = y, x
	}
	return x, y, s.Op(y) == ir.OpConst && (s.result.Bits() > 64 || s.magnitude(y) <= FormatOf(s.result).Infinity().Uint64())
}

func (s *site) magnitude(constant ir.Value) uint64 {
	return s.Inst(constant).Bits() & (s.result.Mask() >> 1)
}

func minMaxNum(s *site) ir.Value {
	x, y, isNumber := s.constantLast()
	if isNumber {
		return s.pick(s.id == MinNum, x, y)
	}
	result := s.pick(s.id == MinNum, y, x)
	if s.flags&ir.NoNaNs != 0 {
		return result
	}
	return s.Select(s.isNaN(x), y, result)
}

// minMaximum corrects pick where the operands are zeros of different signs, and where x is a NaN.
func minMaximum(s *site) ir.Value {
	x, y, isNumber := s.constantLast()
	least, ints := s.id == Minimum, IntsOf(s.result)
	winningZero := isNumber && s.magnitude(y) == 0 && (s.Inst(y).Bits() != 0) == least
	if isNumber && (!winningZero || s.flags&ir.NoSignedZeros != 0) {
		return s.pick(least, y, x)
	}
	result, merge := s.pick(least, x, y), ir.OpAnd
	if least {
		merge = ir.OpOr
	}
	if !winningZero && s.flags&ir.NoSignedZeros == 0 {
		merged := s.Binary(merge, s.Cast(ir.OpBitcast, ints, x), s.Cast(ir.OpBitcast, ints, y))
		result = s.Select(s.Compare(ir.FOEQ, x, y), s.Cast(ir.OpBitcast, s.result, merged), result)
	}
	if s.flags&ir.NoNaNs != 0 {
		return result
	}
	return s.Select(s.isNaN(x), x, result)
}

func ignoringNaN(s *site) ir.Value {
	x := s.Select(s.isNaN(s.args[0]), s.args[1], s.args[0])
	return s.call(s.row.base, s.result, x, s.Select(s.isNaN(s.args[1]), x, s.args[1]))
}

// roundToWhole truncates through an integer. From 2^(precision-1) up, every value is whole already.
func roundToWhole(s *site) ir.Value {
	x, t := s.args[0], s.result
	if t.Elem() != ir.F32 && t != ir.F64 {
		return declined
	}
	whole := s.Cast(ir.OpSIToFP, t, s.Cast(ir.OpFPToSI, IntsOf(t), x))
	switch one := s.power(t, 0); s.id {
	case Floor:
		whole = s.Binary(ir.OpFSub, whole, s.Select(s.Compare(ir.FOGT, whole, x), one, s.Const(t, 0)))
	case Ceil:
		whole = s.Binary(ir.OpFAdd, whole, s.Select(s.Compare(ir.FOLT, whole, x), one, s.Const(t, 0)))
	}
	whole = s.Binary(ir.OpCopySign, whole, x)
	return s.Select(s.Compare(ir.FOLT, s.Unary(ir.OpFAbs, x), s.power(t, FormatOf(t).Precision-1)), whole, x)
}

// roundHalfAway adds the number just below one half, away from zero, and truncates.
func roundHalfAway(s *site) ir.Value {
	x, t := s.args[0], s.result
	if t.Elem() != ir.F32 && t.Elem() != ir.F64 || !s.features.Has(cpu.SSE41) {
		return declined
	}
	nearlyHalf := s.Const(t, FormatOf(t).Power(-1).Uint64()-1)
	return s.call(Trunc, t, s.Binary(ir.OpFAdd, x, s.Binary(ir.OpCopySign, nearlyHalf, x)))
}

// powI multiplies out a constant power, in the order that libgcc's routine would.
func powI(s *site) ir.Value {
	x, t := s.args[0], s.result
	if t.Bits() == 16 {
		single := t.WithElem(ir.F32)
		return s.Cast(ir.OpFPTrunc, t, s.call(PowI, single, s.Cast(ir.OpFPExt, single, x), s.args[1]))
	}
	exponent := *s.Inst(s.args[1])
	if exponent.Op != ir.OpConst {
		return s.byLane(t, func(lane int) ir.Value {
			name := map[ir.Type]string{ir.F32: "__powisf2", ir.F64: "__powidf2", ir.F80: "__powixf2", ir.F128: "__powitf2"}[t.Elem()]
			return s.CallLibrary(name, t.Elem(), s.lane(x, lane), s.Resize(ir.OpSExt, ir.I32, s.lane(s.args[1], lane)))
		})
	}
	result := s.power(t, 0)
	for n, first := uint64(max(exponent.Int(), -exponent.Int())), true; n != 0; n >>= 1 {
		if n&1 != 0 && first {
			result, first = x, false
		} else if n&1 != 0 {
			result = s.op(ir.OpFMul, result, x)
		}
		if n > 1 {
			x = s.op(ir.OpFMul, x, x)
		}
	}
	if exponent.Int() < 0 {
		return s.op(ir.OpFDiv, s.power(t, 0), result)
	}
	return result
}

// isFPClass tests the bits. By magnitude the classes are adjacent ranges, so each run of wanted
// classes is one comparison.
func isFPClass(s *site) ir.Value {
	t, wanted := IntsOf(s.Type(s.args[0])), s.number(1)
	format, bits := FormatOf(s.Type(s.args[0])), s.Cast(ir.OpBitcast, t, s.args[0])
	infinity := format.Infinity()
	starts := [...]*big.Int{new(big.Int), Bit(0), Bit(format.Stored), infinity, new(big.Int).Add(infinity, Bit(0)),
		format.QuietNaN(), Bit(t.Bits() - 1)}
	nans := wanted & 3 << 4
	positive, negative := wanted>>6&15|nans, wanted>>5&1|wanted>>3&2|wanted>>1&4|wanted<<1&8|nans
	result := s.Const(s.result, 0)
	test := func(classes int, x ir.Value, sign *big.Int) {
		for first := 0; first < 6; first++ {
			end := first
			for classes>>end&1 != 0 {
				end++
			}
			if end > first {
				offset := s.Binary(ir.OpSub, x, s.big(t, new(big.Int).Add(sign, starts[first])))
				result = s.Binary(ir.OpOr, result, s.Compare(ir.ULT, offset, s.big(t, new(big.Int).Sub(starts[end], starts[first]))))
				first = end
			}
		}
	}
	test(positive&negative, s.Binary(ir.OpAnd, bits, s.big(t, Ones(t.Bits()-1))), starts[0])
	test(positive&^negative, bits, starts[0])
	test(negative&^positive, bits, starts[6])
	return result
}

func toIntSaturating(s *site) ir.Value {
	x, t := s.args[0], s.result
	from, width, convert := s.Type(x), t.Bits(), ir.OpFPToUI
	floor, least := s.Const(from, 0), s.Const(t, 0)
	if s.id == FPToSISat {
		width, convert = width-1, ir.OpFPToSI
		floor, least = s.big(from, new(big.Int).SetBit(FormatOf(from).Power(width), from.Bits()-1, 1)), s.big(t, Bit(width))
	}
	result := s.Cast(convert, t, x)
	result = s.Select(s.Compare(ir.FULE, x, floor), least, result)
	result = s.Select(s.Compare(ir.FOGE, x, s.power(from, width)), s.big(t, Ones(width)), result)
	if s.id == FPToUISat {
		return result
	}
	return s.Select(s.isNaN(x), s.Const(t, 0), result)
}

// withSecondResult calls a routine that stores its second result through a pointer.
func withSecondResult(s *site) ir.Value {
	t := s.Type(s.args[0])
	second, _ := s.Module.Member(s.result, 1)
	format, stored, slot := t.Elem(), ir.I32, s.Slot(16, 16)
	if t.Bits() == 16 {
		format = ir.F32
	}
	if second.HasFloats() {
		stored = format
	}
	seconds := make([]ir.Value, max(t.Lanes(), 1))
	firsts := s.byLane(t, func(lane int) ir.Value {
		first := s.CallLibrary(LibraryName(s.row.Library, format), format, s.convert(format, s.lane(s.args[0], lane)), slot)
		seconds[lane] = s.convert(second.Elem(), s.Load(stored, slot, 16))
		return s.convert(t.Elem(), first)
	})
	return s.pair(firsts, s.byLane(second, func(lane int) ir.Value { return seconds[lane] }))
}

// convert changes the width of a signed integer or of a floating-point number.
func (s *site) convert(to ir.Type, x ir.Value) ir.Value {
	switch from := s.Type(x); {
	case from == to || !to.HasFloats():
		return s.Resize(ir.OpSExt, to, x)
	case from.Bits() < to.Bits():
		return s.Cast(ir.OpFPExt, to, x)
	}
	return s.Cast(ir.OpFPTrunc, to, x)
}

func sinCos(s *site) ir.Value {
	t := s.Type(s.args[0])
	return s.pair(s.call(Sin, t, s.args[0]), s.call(Cos, t, s.args[0]))
}

func canonicalise(s *site) ir.Value { return s.Binary(ir.OpFMul, s.args[0], s.power(s.result, 0)) }

func toHalfBits(s *site) ir.Value {
	return s.Cast(ir.OpBitcast, ir.I16, s.Cast(ir.OpFPTrunc, ir.F16, s.args[0]))
}

func fromHalfBits(s *site) ir.Value {
	return s.Cast(ir.OpFPExt, ir.F32, s.Cast(ir.OpBitcast, ir.F16, s.args[0]))
}
