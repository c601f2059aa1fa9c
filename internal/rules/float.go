package rules

import (
	"math"
	"math/big"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// Folding gives the bits that the processor would, so it leaves to run time whatever involves a NaN,
// whose payload is the processor's choice, and the rare results that are subnormal or overflow.

// A format is a binary floating-point format.
type format struct {
	width, precision int
	stored           int // bits of the significand that are stored; f80 alone keeps the leading one
}

func formatOf(t ir.Type) format {
	layout := intrinsic.FormatOf(t)
	return format{t.Bits(), layout.Precision, layout.Stored}
}

func (f format) bias() int { return 1<<(f.width-f.stored-2) - 1 }

// number returns a zero that rounds as the format does.
func (f format) number() *big.Float { return new(big.Float).SetPrec(uint(f.precision)) }

// decode returns the number that bits stand for, or nil for a NaN or a malformed f80.
func (f format) decode(bits *big.Int) *big.Float {
	exponent := int(truncate(new(big.Int).Rsh(bits, uint(f.stored)), f.width-f.stored-1).Int64())
	significand, x := truncate(bits, f.precision-1), f.number()
	switch {
	case f.stored == f.precision && (bits.Bit(f.stored-1) == 0) != (exponent == 0):
		return nil
	case exponent <= 2*f.bias():
		significand.SetBit(significand, f.precision-1, uint(min(exponent, 1)))
		x.SetMantExp(x.SetInt(significand), max(exponent, 1)-f.bias()-(f.precision-1))
	case significand.Sign() == 0:
		x.SetInf(false)
	default:
		return nil
	}
	if bits.Bit(f.width-1) != 0 {
		x.Neg(x)
	}
	return x
}

// encode returns the bits of x, rounded, or nil unless it is then zero or normal.
func (f format) encode(x *big.Float) *big.Int {
	x = f.number().Set(x)
	bits, fraction := new(big.Int), f.number()
	if x.Sign() != 0 {
		exponent := x.MantExp(fraction) - 1 + f.bias()
		// A result in the lowest binade may have been rounded up from a subnormal, with too many bits.
		if x.IsInf() || exponent < 2 || exponent > 2*f.bias() {
			return nil
		}
		significand, _ := fraction.SetMantExp(fraction.Abs(fraction), f.precision).Int(nil)
		bits.Lsh(big.NewInt(int64(exponent)), uint(f.stored)).Or(bits, truncate(significand, f.stored))
	}
	return bits.SetBit(bits, f.width-1, uint(bit(x.Signbit())))
}

// evaluateFloat applies an operation to the bits of scalars, the first of type t. It may return nil.
func evaluateFloat(op ir.Op, pred ir.Pred, t, result ir.Type, xBits, yBits *big.Int) *big.Int {
	from, to, top := formatOf(t), formatOf(result), t.Bits()-1
	switch op {
	case ir.OpFNeg:
		return new(big.Int).SetBit(xBits, top, 1-xBits.Bit(top))
	case ir.OpFAbs:
		return new(big.Int).SetBit(xBits, top, 0)
	case ir.OpCopySign:
		return new(big.Int).SetBit(xBits, top, yBits.Bit(top))
	case ir.OpSIToFP:
		return to.encode(new(big.Float).SetInt(signed(xBits, t.Bits())))
	case ir.OpUIToFP:
		return to.encode(new(big.Float).SetInt(xBits))
	}
	x := from.decode(xBits)
	y := x
	if yBits != nil {
		y = from.decode(yBits)
	}
	switch {
	case op == ir.OpFCmp && (x == nil || y == nil):
		return truth(pred&ir.PredUnordered != 0)
	case op == ir.OpFCmp:
		return truth(pred&outcome(x.Cmp(y), 0) != 0)
	case x == nil || y == nil || x.IsInf() || y.IsInf():
		return nil
	}
	x64, _ := x.Float64()
	y64, _ := y.Float64()
	switch r := to.number(); {
	case op == ir.OpFAdd:
		return to.encode(r.Add(x, y))
	case op == ir.OpFSub:
		return to.encode(r.Sub(x, y))
	case op == ir.OpFMul:
		return to.encode(r.Mul(x, y))
	case op == ir.OpFDiv && y.Sign() != 0:
		return to.encode(r.Quo(x, y))
	case op == ir.OpFRem && y.Sign() != 0 && t.Bits() <= 64:
		return to.encode(big.NewFloat(math.Mod(x64, y64)))
	case op == ir.OpSqrt && x.Sign() >= 0 && t.Bits() <= 64:
		// A double has enough bits that rounding its root again to a narrower format is exact.
		return to.encode(big.NewFloat(math.Sqrt(x64)))
	case op == ir.OpFPExt, op == ir.OpFPTrunc:
		return to.encode(x)
	case op == ir.OpFPToSI, op == ir.OpFPToUI:
		whole, _ := x.Int(nil)
		return whole
	}
	return nil
}

// reciprocal returns 1/divisor, if multiplying by it is dividing by divisor, or flags allow it anyway.
func reciprocal(f *ir.Func, divisor ir.Value, flags ir.Flags) ir.Value {
	t := f.Type(divisor)
	if f.Op(divisor) != ir.OpConst {
		return 0
	}
	format := formatOf(t.Elem())
	x := format.decode(new(big.Int).SetUint64(f.Inst(divisor).Bits()))
	if x == nil || x.IsInf() || x.Sign() == 0 || x.MinPrec() != 1 && flags&ir.AllowReciprocal == 0 {
		return 0
	}
	if bits := format.encode(format.number().Quo(big.NewFloat(1), x)); bits != nil {
		return f.Const(t, bits.Uint64())
	}
	return 0
}
