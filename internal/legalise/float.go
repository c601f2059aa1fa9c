package legalise

// Scalar floating-point operations and conversions that x86 has no instruction for. Quadruple
// precision and 128-bit integers use libgcc's routines.

import (
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// mode returns libgcc's name for a type.
func mode(t ir.Type) string {
	switch t {
	case ir.I64:
		return "di"
	case ir.I128:
		return "ti"
	case ir.F32:
		return "sf"
	case ir.F64:
		return "df"
	case ir.F80:
		return "xf"
	}
	return "tf"
}

func (l *Legaliser) floatOperation(in ir.Inst) value {
	x, y, t := in.Args[0], in.Args[1], in.Type
	switch in.Op {
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv:
		return l.CallLibrary([...]string{"__addtf3", "__subtf3", "__multf3", "__divtf3"}[in.Op-ir.OpFAdd], t, x, y)
	case ir.OpFRem:
		return l.CallLibrary(intrinsic.LibraryName("fmod", t), t, x, y)
	case ir.OpSqrt:
		return l.CallLibrary(intrinsic.LibraryName("sqrt", t), t, x)
	case ir.OpFCmp:
		return l.compareQuads(in.Pred(), x, y)
	case ir.OpFPExt:
		return l.CallLibrary("__extend"+mode(l.Type(x))+"tf2", t, x)
	case ir.OpFPTrunc:
		return l.CallLibrary("__trunctf"+mode(t)+"2", t, x)
	case ir.OpSIToFP, ir.OpUIToFP:
		return l.intToFloat(t, x, in.Op == ir.OpSIToFP || in.Flags&ir.NonNeg != 0)
	case ir.OpFPToSI, ir.OpFPToUI:
		return l.floatToInt(t, x, in.Op == ir.OpFPToSI)
	}
	return l.changeSign(in)
}

// changeSign does a negation, an absolute value or a copy of a sign on the bits.
func (l *Legaliser) changeSign(in ir.Inst) value {
	t := intrinsic.IntsOf(in.Type)
	x := l.Cast(ir.OpBitcast, t, in.Args[0])
	if in.Op == ir.OpFNeg {
		x = l.Binary(ir.OpXor, x, l.signBit(t))
	} else {
		x = l.Binary(ir.OpAnd, x, l.lowBits(t, t.Bits()-1))
	}
	if in.Op == ir.OpCopySign {
		x = l.Binary(ir.OpOr, x, l.Binary(ir.OpAnd, l.Cast(ir.OpBitcast, t, in.Args[1]), l.signBit(t)))
	}
	return l.Cast(ir.OpBitcast, in.Type, x)
}

var quadComparisons = [...]struct {
	routine string
	holds   ir.Pred // of the routine's result and zero
}{
	ir.PredEqual: {"__eqtf2", ir.EQ}, ir.PredGreater: {"__gttf2", ir.SGT}, ir.PredGreater | ir.PredEqual: {"__getf2", ir.SGE},
	ir.PredLess: {"__lttf2", ir.SLT}, ir.PredLess | ir.PredEqual: {"__letf2", ir.SLE},
	ir.PredLess | ir.PredGreater | ir.PredEqual: {"__unordtf2", ir.EQ},
}

func (l *Legaliser) compareQuads(pred ir.Pred, x, y value) value {
	switch {
	case pred&ir.PredUnordered != 0:
		return l.BinaryInt(ir.OpXor, l.compareQuads(pred.Inverse(), x, y), 1)
	case pred == ir.FFalse:
		return l.Const(ir.I1, 0)
	case pred == ir.FONE:
		return l.Binary(ir.OpOr, l.compareQuads(ir.FOLT, x, y), l.compareQuads(ir.FOGT, x, y))
	}
	comparison := quadComparisons[pred-ir.FFalse]
	return l.compareInt(comparison.holds, l.CallLibrary(comparison.routine, ir.I32, x, y), 0)
}

// conversionType returns the integer through which an integer of the given width is converted to or
// from format, and whether that conversion is unsigned.
func conversionType(width int, signed bool, format ir.Type) (ir.Type, bool) {
	needed := width
	if !signed {
		needed++
	}
	switch {
	case needed <= 32 && format != ir.F128:
		return ir.I32, false
	case width <= 64:
		return ir.I64, needed > 64
	}
	return ir.I128, needed > 128
}

func extension(signed bool) ir.Op {
	if signed {
		return ir.OpSExt
	}
	return ir.OpZExt
}

func (l *Legaliser) intToFloat(to ir.Type, x value, signed bool) value {
	if l.Type(x).Bits() > 128 {
		return l.hugeToFloat(to, x, signed)
	}
	t, unsigned := conversionType(l.Type(x).Bits(), signed, to)
	x = l.Resize(extension(signed), t, x)
	switch {
	case (t == ir.I128 || to == ir.F128) && unsigned:
		return l.CallLibrary("__floatun"+mode(t)+mode(to), to, x)
	case t == ir.I128 || to == ir.F128:
		return l.CallLibrary("__float"+mode(t)+mode(to), to, x)
	case !unsigned:
		return l.Cast(ir.OpSIToFP, to, x)
	}
	if to == ir.F64 { // both halves convert exactly
		high := l.Binary(ir.OpFMul, l.Cast(ir.OpSIToFP, to, l.BinaryInt(ir.OpLShr, x, 32)), l.power(to, 32))
		return l.Binary(ir.OpFAdd, high, l.Cast(ir.OpSIToFP, to, l.Cast(ir.OpZExt, t, l.Cast(ir.OpTrunc, ir.I32, x))))
	}
	large := l.compareInt(ir.SLT, x, 0)
	if to == ir.F80 {
		return l.Binary(ir.OpFAdd, l.Cast(ir.OpSIToFP, to, x), l.Select(large, l.power(to, 64), l.Const(to, 0)))
	}
	// Halving keeps the lowest bit, so that the conversion still rounds the right way.
	halved := l.Binary(ir.OpOr, l.BinaryInt(ir.OpLShr, x, 1), l.BinaryInt(ir.OpAnd, x, 1))
	converted := l.Cast(ir.OpSIToFP, to, l.Select(large, halved, x))
	return l.Select(large, l.Binary(ir.OpFAdd, converted, converted), converted)
}

// hugeToFloat converts the top 128 bits, with a sticky bit for the others, and scales the result.
func (l *Legaliser) hugeToFloat(to ir.Type, x value, signed bool) value {
	t := l.Type(x)
	if signed {
		magnitude := l.Cast(ir.OpUIToFP, to, l.Unary(ir.OpAbs, x))
		return l.Select(l.compareInt(ir.SLT, x, 0), l.Unary(ir.OpFNeg, magnitude), magnitude)
	}
	count := func(op ir.Op) value { return l.Cast(ir.OpTrunc, ir.I32, l.Unary(op, x)) }
	dropped := l.BinaryInt(ir.OpSMax, l.Binary(ir.OpSub, l.ConstInt(ir.I32, int64(t.Bits()-128)), count(ir.OpCtlz)), 0)
	top := l.Cast(ir.OpTrunc, ir.I128, l.Binary(ir.OpLShr, x, l.Cast(ir.OpZExt, t, dropped)))
	top = l.Binary(ir.OpOr, top, l.Cast(ir.OpZExt, ir.I128, l.Compare(ir.ULT, count(ir.OpCttz), dropped)))
	format, bits := intrinsic.FormatOf(to), intrinsic.IntsOf(to)
	exponent := l.Resize(ir.OpZExt, bits, l.BinaryInt(ir.OpSMin, dropped, int64(format.Bias)))
	scale := l.Binary(ir.OpAdd, l.BinaryInt(ir.OpShl, exponent, int64(format.Stored)), l.Cast(ir.OpBitcast, bits, l.power(to, 0)))
	return l.Binary(ir.OpFMul, l.Cast(ir.OpUIToFP, to, top), l.Cast(ir.OpBitcast, to, scale))
}

func (l *Legaliser) floatToInt(to ir.Type, x value, signed bool) value {
	if to.Bits() > 128 {
		return l.floatToHuge(to, x)
	}
	from := l.Type(x)
	t, unsigned := conversionType(to.Bits(), signed, from)
	switch {
	case (t == ir.I128 || from == ir.F128) && unsigned:
		return l.CallLibrary("__fixuns"+mode(from)+mode(t), t, x)
	case t == ir.I128 || from == ir.F128:
		return l.narrowTo(to, l.CallLibrary("__fix"+mode(from)+mode(t), t, x))
	case unsigned:
		return l.floatToUnsigned(t, x)
	}
	return l.narrowTo(to, l.Cast(ir.OpFPToSI, t, x))
}

// floatToUnsigned relies on x86 giving the least integer for a number that is too large.
func (l *Legaliser) floatToUnsigned(t ir.Type, x value) value {
	direct := l.Cast(ir.OpFPToSI, t, x)
	excess := l.Cast(ir.OpFPToSI, t, l.Binary(ir.OpFSub, x, l.power(l.Type(x), t.Bits()-1)))
	return l.Binary(ir.OpOr, direct, l.Binary(ir.OpAnd, excess, l.BinaryInt(ir.OpAShr, direct, int64(t.Bits()-1))))
}

// floatToHuge shifts the significand into place.
func (l *Legaliser) floatToHuge(to ir.Type, x value) value {
	format, t := intrinsic.FormatOf(l.Type(x)), intrinsic.IntsOf(l.Type(x))
	bits, point := l.Cast(ir.OpBitcast, t, x), format.Precision-1
	biased := l.BinaryInt(ir.OpAnd, l.Resize(ir.OpZExt, ir.I32, l.BinaryInt(ir.OpLShr, bits, int64(format.Stored))), int64(2*format.Bias+1))
	exponent := l.BinaryInt(ir.OpSub, biased, int64(format.Bias+point))
	significand := l.Binary(ir.OpOr, l.Binary(ir.OpAnd, bits, l.lowBits(t, point)), intrinsic.BigConst(l.Func, t, intrinsic.Bit(point)))
	right := l.BinaryInt(ir.OpSMin, l.BinaryInt(ir.OpSMax, l.Binary(ir.OpSub, l.Const(ir.I32, 0), exponent), 0), int64(format.Precision))
	whole := l.Cast(ir.OpZExt, to, l.Binary(ir.OpLShr, significand, l.Resize(ir.OpZExt, t, right)))
	whole = l.Binary(ir.OpShl, whole, l.Cast(ir.OpZExt, to, l.BinaryInt(ir.OpSMax, exponent, 0)))
	return l.negateIf(l.compareInt(ir.SLT, bits, 0), whole)
}
