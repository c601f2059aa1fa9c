package legalise

// f16 and bf16, as scalars and as vectors. An operation is done in f32 and rounded back, which gives
// the same result as rounding once. The conversions are inline and have no branches, since libgcc 12
// lacks those of bf16 and none of its routines takes a vector.

import (
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

func (l *Legaliser) halfOperation(in ir.Inst) value {
	x, t := in.Args[0], in.Type
	switch in.Op {
	case ir.OpFNeg, ir.OpFAbs, ir.OpCopySign:
		return l.changeSign(in)
	case ir.OpFPExt:
		if x = l.halfToSingle(x); t.Elem() == ir.F32 {
			return x
		}
		return l.Cast(ir.OpFPExt, t, x)
	case ir.OpFPTrunc:
		if l.Type(x).Elem() != ir.F32 {
			x = l.roundToOdd(x)
		}
		return l.singleToHalf(t, x)
	}
	return l.promote(in, ir.F32)
}

// promote does an operation with format in place of each half-precision type.
func (l *Legaliser) promote(in ir.Inst, format ir.Type) value {
	args := l.operands(in)
	for i, arg := range args {
		if isHalf(l.Type(arg)) {
			args[i] = l.Cast(ir.OpFPExt, l.Type(arg).WithElem(format), arg)
		}
	}
	if !isHalf(in.Type) {
		return l.like(in, in.Type, args...)
	}
	return l.Cast(ir.OpFPTrunc, in.Type, l.like(in, in.Type.WithElem(format), args...))
}

// roundToOdd narrows to f32, truncating and setting the last bit if any were lost, so that a second
// rounding gives what one would have.
func (l *Legaliser) roundToOdd(x value) value {
	single, ints := l.Type(x).WithElem(ir.F32), l.Type(x).WithElem(ir.I32)
	nearest := l.Cast(ir.OpFPTrunc, single, x)
	back := l.Cast(ir.OpFPExt, l.Type(x), nearest)
	grew := l.Compare(ir.FOGT, l.Unary(ir.OpFAbs, back), l.Unary(ir.OpFAbs, x))
	bits := l.Binary(ir.OpAdd, l.Cast(ir.OpBitcast, ints, nearest), l.Cast(ir.OpSExt, ints, grew))
	return l.Cast(ir.OpBitcast, single, l.Binary(ir.OpOr, bits, l.Cast(ir.OpZExt, ints, l.Compare(ir.FONE, back, x))))
}

// The relation between f16's fields and f32's.
const (
	extraFraction = 23 - 10
	extraBias     = (127 - 15) << 23
	leastNormal   = extraBias + 1<<23 // 2^-14, as the bits of an f32
	beyondHalf    = (127 + 16) << 23  // 2^16
	singleInf     = 0xff << 23
)

func (l *Legaliser) halfToSingle(x value) value {
	t := l.Type(x)
	single, ints := t.WithElem(ir.F32), t.WithElem(ir.I32)
	if converted := l.convertWithF16C(single, x); converted != 0 {
		return converted
	}
	bits := l.BinaryInt(ir.OpShl, l.Cast(ir.OpZExt, ints, l.Cast(ir.OpBitcast, intrinsic.IntsOf(t), x)), 16)
	if t.Elem() == ir.BF16 {
		return l.Cast(ir.OpBitcast, single, bits)
	}
	sign := l.Binary(ir.OpAnd, bits, l.signBit(ints))
	normal := l.BinaryInt(ir.OpAdd, l.BinaryInt(ir.OpLShr, l.Binary(ir.OpXor, bits, sign), 16-extraFraction), extraBias)
	// A subnormal is what a normal with the least exponent has beyond its leading one.
	subnormal := l.Binary(ir.OpFSub, l.Cast(ir.OpBitcast, single, l.BinaryInt(ir.OpAdd, normal, 1<<23)), l.Const(single, leastNormal))
	magnitude := l.Select(l.compareInt(ir.SLT, normal, beyondHalf), normal, l.BinaryInt(ir.OpOr, normal, singleInf))
	magnitude = l.Select(l.compareInt(ir.SLT, normal, leastNormal), l.Cast(ir.OpBitcast, ints, l.Unary(ir.OpFAbs, subnormal)), magnitude)
	return l.Cast(ir.OpBitcast, single, l.Binary(ir.OpOr, magnitude, sign))
}

// dropBits shifts right, rounding to the nearest and ties to even.
func (l *Legaliser) dropBits(x value, n int64) value {
	odd := l.BinaryInt(ir.OpAnd, l.BinaryInt(ir.OpLShr, x, n), 1)
	return l.BinaryInt(ir.OpLShr, l.Binary(ir.OpAdd, l.BinaryInt(ir.OpAdd, x, 1<<(n-1)-1), odd), n)
}

func (l *Legaliser) singleToHalf(t ir.Type, x value) value {
	if converted := l.convertWithF16C(t, x); converted != 0 {
		return converted
	}
	single, ints := l.Type(x), t.WithElem(ir.I32)
	bits := l.Cast(ir.OpBitcast, ints, x)
	magnitude, upper := l.Binary(ir.OpAnd, bits, l.lowBits(ints, 31)), l.BinaryInt(ir.OpLShr, bits, 16)
	isNaN := l.compareInt(ir.SGT, magnitude, singleInf)
	if t.Elem() == ir.BF16 {
		bits = l.Select(isNaN, l.BinaryInt(ir.OpOr, upper, 0x40), l.dropBits(bits, 16))
	} else {
		// Adding one half leaves a subnormal's rounded fraction in the lowest bits.
		const oneHalf, halfInf, halfNaN = 126 << 23, 0x7c00, 0x7e00
		sum := l.Binary(ir.OpFAdd, l.Cast(ir.OpBitcast, single, magnitude), l.Const(single, oneHalf))
		subnormal := l.BinaryInt(ir.OpSub, l.Cast(ir.OpBitcast, ints, sum), oneHalf)
		nan := l.BinaryInt(ir.OpOr, l.BinaryInt(ir.OpAnd, l.BinaryInt(ir.OpLShr, magnitude, extraFraction), 0x1ff), halfNaN)
		bits = l.dropBits(l.BinaryInt(ir.OpSub, magnitude, extraBias), extraFraction)
		bits = l.Select(l.compareInt(ir.SLT, magnitude, leastNormal), subnormal, bits)
		bits = l.Select(l.compareInt(ir.SLT, magnitude, beyondHalf), bits, l.Select(isNaN, nan, l.Const(ints, halfInf)))
		bits = l.Binary(ir.OpOr, bits, l.BinaryInt(ir.OpAnd, upper, 0x8000))
	}
	return l.Cast(ir.OpBitcast, t, l.Cast(ir.OpTrunc, intrinsic.IntsOf(t), bits))
}
