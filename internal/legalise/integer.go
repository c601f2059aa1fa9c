package legalise

// Integer operations that are built from other ones, for scalars and vectors alike.

import (
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// anyExtend is an extension whose new bits do not matter.
const anyExtend = ir.OpInvalid

// integerOperation rewrites an operation on scalar integers.
func (l *Legaliser) integerOperation(in ir.Inst) value {
	t := l.Type(in.Args[0])
	switch class := l.classify(t); {
	case class == wideInt:
		return l.wideOperation(in)
	case in.Op == ir.OpCtpop && (t == ir.I32 || t == ir.I64):
		return l.countBits(in.Args[0])
	case class == oddInt:
		return l.widen(in, l.container(t))
	}
	return l.widen(in, ir.I32)
}

// widen does an operation in the wider type to.
func (l *Legaliser) widen(in ir.Inst, to ir.Type) value {
	x, y, t := in.Args[0], in.Args[1], l.Type(in.Args[0])
	extra, left, right := int64(to.Bits()-t.Bits()), ir.OpZExt, ir.OpZExt
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor:
		left, right = anyExtend, anyExtend
	case ir.OpShl:
		left = anyExtend
	case ir.OpAShr:
		left = ir.OpSExt
	case ir.OpSDiv, ir.OpSRem, ir.OpSMin, ir.OpSMax:
		left, right = ir.OpSExt, ir.OpSExt
	case ir.OpLShr, ir.OpUDiv, ir.OpURem, ir.OpUMin, ir.OpUMax:
	case ir.OpICmp:
		if in.Pred().IsSigned() {
			left = ir.OpSExt
		}
		return l.Compare(in.Pred(), l.extend(left, to, x), l.extend(left, to, y))
	case ir.OpAbs:
		return l.narrowTo(t, l.Unary(in.Op, l.extend(ir.OpSExt, to, x)))
	case ir.OpCtpop:
		return l.narrowTo(t, l.Unary(in.Op, l.extend(ir.OpZExt, to, x)))
	case ir.OpCtlz:
		return l.narrowTo(t, l.BinaryInt(ir.OpSub, l.Unary(in.Op, l.extend(ir.OpZExt, to, x)), extra))
	case ir.OpCttz:
		stopped := l.Binary(ir.OpOr, l.extend(anyExtend, to, x), intrinsic.BigConst(l.Func, to, intrinsic.Bit(t.Bits())))
		return l.narrowTo(t, l.Emit(ir.Inst{Op: in.Op, Flags: ir.Exact, Type: to, Args: [3]value{stopped}}))
	case ir.OpBswap:
		return l.narrowTo(t, l.BinaryInt(ir.OpLShr, l.Unary(in.Op, l.extend(anyExtend, to, x)), extra))
	default:
		return l.fromSimpler(in)
	}
	return l.narrowTo(t, l.Binary(in.Op, l.extend(left, to, x), l.extend(right, to, y)))
}

// fromSimpler builds an operation from simpler ones of any type, or returns zero if it is simple itself.
func (l *Legaliser) fromSimpler(in ir.Inst) value {
	x, y, t := in.Args[0], in.Args[1], l.Type(in.Args[0])
	switch in.Op {
	case ir.OpSMin, ir.OpSMax, ir.OpUMin, ir.OpUMax:
		return l.Select(l.Compare([...]ir.Pred{ir.SLT, ir.SGT, ir.ULT, ir.UGT}[in.Op-ir.OpSMin], x, y), x, y)
	case ir.OpAbs:
		sign := l.BinaryInt(ir.OpAShr, x, int64(t.Bits()-1))
		return l.Binary(ir.OpSub, l.Binary(ir.OpXor, x, sign), sign)
	case ir.OpUAddOverflow:
		return l.Compare(ir.ULT, l.Binary(ir.OpAdd, x, y), x)
	case ir.OpUSubOverflow:
		return l.Compare(ir.ULT, x, y)
	case ir.OpSAddOverflow:
		sum := l.Binary(ir.OpAdd, x, y)
		return l.compareInt(ir.SLT, l.Binary(ir.OpAnd, l.Binary(ir.OpXor, sum, x), l.Binary(ir.OpXor, sum, y)), 0)
	case ir.OpSSubOverflow:
		difference := l.Binary(ir.OpSub, x, y)
		return l.compareInt(ir.SLT, l.Binary(ir.OpAnd, l.Binary(ir.OpXor, difference, x), l.Binary(ir.OpXor, x, y)), 0)
	case ir.OpSMulHigh, ir.OpUMulHigh, ir.OpSMulOverflow, ir.OpUMulOverflow:
		return l.fromFullProduct(in.Op, x, y)
	case ir.OpFshl, ir.OpFshr:
		return l.funnelShift(in.Op, x, y, in.Args[2])
	}
	return 0
}

func (l *Legaliser) fromFullProduct(op ir.Op, x, y value) value {
	t, extend := l.Type(x), ir.OpZExt
	if op == ir.OpSMulHigh || op == ir.OpSMulOverflow {
		extend = ir.OpSExt
	}
	double := l.container(t.WithElem(l.intType(2 * t.Bits())))
	product := l.Binary(ir.OpMul, l.Cast(extend, double, x), l.Cast(extend, double, y))
	if op == ir.OpSMulHigh || op == ir.OpUMulHigh {
		return l.Cast(ir.OpTrunc, t, l.BinaryInt(ir.OpLShr, product, int64(t.Bits())))
	}
	return l.Compare(ir.NE, product, l.Cast(extend, double, l.Cast(ir.OpTrunc, t, product)))
}

// funnelShift shifts the far operand in two steps, so that no step is by the whole width.
func (l *Legaliser) funnelShift(op ir.Op, high, low, amount value) value {
	t := l.Type(high)
	width, near, far := int64(t.Bits()), ir.OpShl, ir.OpLShr
	if op == ir.OpFshr {
		high, low, near, far = low, high, far, near
	}
	if width == 1 {
		return high
	}
	if in := l.Inst(amount); in.Op == ir.OpConst && in.Bits()%uint64(width) != 0 {
		n := int64(in.Bits() % uint64(width))
		return l.Binary(ir.OpOr, l.BinaryInt(near, high, n), l.BinaryInt(far, low, width-n))
	}
	if width&(width-1) == 0 {
		amount = l.BinaryInt(ir.OpAnd, amount, width-1)
	} else {
		amount = l.BinaryInt(ir.OpURem, amount, width)
	}
	rest := l.Binary(ir.OpSub, l.ConstInt(t, width-1), amount)
	return l.Binary(ir.OpOr, l.Binary(near, high, amount), l.Binary(far, l.BinaryInt(far, low, 1), rest))
}

// countBits sums neighbouring fields of 1, 2 and 4 bits, and then the bytes.
func (l *Legaliser) countBits(x value) value {
	t := l.Type(x)
	pairs := l.Const(t, 0x3333333333333333)
	x = l.Binary(ir.OpSub, x, l.Binary(ir.OpAnd, l.BinaryInt(ir.OpLShr, x, 1), l.Const(t, 0x5555555555555555)))
	x = l.Binary(ir.OpAdd, l.Binary(ir.OpAnd, x, pairs), l.Binary(ir.OpAnd, l.BinaryInt(ir.OpLShr, x, 2), pairs))
	x = l.Binary(ir.OpAnd, l.Binary(ir.OpAdd, x, l.BinaryInt(ir.OpLShr, x, 4)), l.Const(t, 0x0f0f0f0f0f0f0f0f))
	return l.BinaryInt(ir.OpLShr, l.Binary(ir.OpMul, x, l.Const(t, ^uint64(0)/255)), int64(t.Bits()-8))
}

// extend widens x with OpZExt, OpSExt or anyExtend.
func (l *Legaliser) extend(op ir.Op, to ir.Type, x value) value {
	if op != anyExtend {
		return l.Resize(op, to, x)
	}
	if l.classify(l.Type(x)) == oddInt {
		x = l.part(x, 0)
	}
	return l.Resize(ir.OpZExt, to, x)
}

// narrowTo truncates x, at no cost if it is the container of t.
func (l *Legaliser) narrowTo(t ir.Type, x value) value {
	if l.classify(t) == oddInt {
		return l.compose(t, l.Resize(ir.OpZExt, l.container(t), x))
	}
	return l.Resize(ir.OpZExt, t, x)
}

func (l *Legaliser) integerCast(op ir.Op, to ir.Type, x value) value {
	from := l.Type(x)
	switch {
	case op == ir.OpPtrToInt:
		return l.Resize(ir.OpZExt, to, l.Cast(op, intrinsic.IntsOf(from), x))
	case op == ir.OpIntToPtr:
		return l.Cast(op, to, l.Resize(ir.OpZExt, intrinsic.IntsOf(to), x))
	case l.classify(from) == oddInt && op == ir.OpTrunc:
		return l.narrowTo(to, l.part(x, 0))
	case l.classify(from) == oddInt:
		return l.narrowTo(to, l.Resize(op, l.container(to), l.cleanContainer(op, x)))
	case l.classify(to) == oddInt:
		return l.narrowTo(to, l.Resize(op, l.container(to), x))
	case to.Bits() <= 64:
		return l.Resize(op, to, l.part(x, 0))
	}
	limbs := l.parts(x)
	limbs[0] = l.Resize(op, ir.I64, limbs[0])
	fill := l.Const(ir.I64, 0)
	if op == ir.OpSExt {
		fill = l.BinaryInt(ir.OpAShr, limbs[len(limbs)-1], 63)
	}
	return l.composeEach(to, func(i int, _ ir.Type) value {
		if i < len(limbs) {
			return limbs[i]
		}
		return fill
	})
}

// cleanContainer returns the container of an odd integer, with its junk replaced by zeros or the sign.
func (l *Legaliser) cleanContainer(extend ir.Op, x value) value {
	container := l.part(x, 0)
	limbs := l.parts(container)
	top := &limbs[len(limbs)-1]
	junk := l.Type(container).Bits() - l.Type(x).Bits()
	if t := l.Type(*top); extend == ir.OpZExt {
		*top = l.Binary(ir.OpAnd, *top, l.lowBits(t, t.Bits()-junk))
	} else {
		*top = l.BinaryInt(ir.OpAShr, l.BinaryInt(ir.OpShl, *top, int64(junk)), int64(junk))
	}
	return l.compose(l.Type(container), limbs...)
}
