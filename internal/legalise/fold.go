package legalise

import "mlirc/internal/ir"

// fold simplifies an instruction that a rewrite added, so that rewrites need not watch for constant
// pieces. It returns an older value or a constant that v equals, or zero.
func (l *Legaliser) fold(v value) value {
	in := l.Insts[v]
	if v < l.firstNew || !in.Op.IsPure() {
		return 0
	}
	x, y := l.Insts[in.Args[0]], l.Insts[in.Args[1]]
	switch {
	case in.Op == ir.OpSelect && x.Op == ir.OpConst && x.Bits() == 0, in.Op == ir.OpSelect && in.Args[1] == in.Args[2]:
		return in.Args[2]
	case in.Op == ir.OpSelect && x.Op == ir.OpConst:
		return in.Args[1]
	case in.Op == ir.OpBitcast && x.Op == ir.OpBitcast && l.Type(x.Args[0]) == in.Type:
		return x.Args[0]
	case in.Op == ir.OpBitcast && x.Op.IsConstant() && x.Op != ir.OpSymbol && in.Type.TotalBits() == x.Type.TotalBits():
		return l.ConstBytes(in.Type, l.Bytes(in.Args[0]))
	case in.Op == ir.OpExtractElement && y.Op == ir.OpConst:
		return l.knownLane(in.Args[0], y.Bits())
	case in.Op == ir.OpShuffle && l.isIdentity(in):
		return in.Args[0]
	case in.Op == ir.OpSplat && x.Op == ir.OpConst:
		return l.Const(in.Type, x.Bits())
	case in.Type.Kind() != ir.KindInt || x.Type.Kind() != ir.KindInt || in.Type.Bits() > 64 || x.Type.Bits() > 64:
		return 0
	case x.Op == ir.OpConst && (in.Op.Arity() == 1 || y.Op == ir.OpConst):
		if result, ok := evaluate(in.Op, in.Pred(), x.Type, x.Bits(), y.Bits()); ok {
			return l.Const(in.Type, result)
		}
	case x.Op == ir.OpConst && in.Op.IsCommutative():
		l.Insts[v].Args[0], l.Insts[v].Args[1] = in.Args[1], in.Args[0]
		return l.fold(v)
	case x.Op == ir.OpConst && x.Bits() == 0 && in.Op >= ir.OpShl && in.Op <= ir.OpAShr:
		return in.Args[0]
	case y.Op == ir.OpConst:
		return l.foldIdentity(in, y.Bits())
	}
	return 0
}

// foldIdentity simplifies an operation whose second operand is the constant n.
func (l *Legaliser) foldIdentity(in ir.Inst, n uint64) value {
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpOr, ir.OpXor, ir.OpShl, ir.OpLShr, ir.OpAShr:
		if n == 0 {
			return in.Args[0]
		}
	case ir.OpAnd, ir.OpMul:
		if n == 0 {
			return in.Args[1]
		}
		if in.Op == ir.OpAnd && n == in.Type.Mask() || in.Op == ir.OpMul && n == 1 {
			return in.Args[0]
		}
	case ir.OpUMulHigh, ir.OpUAddOverflow, ir.OpUSubOverflow:
		if n == 0 {
			return l.Const(in.Type, 0)
		}
	}
	return 0
}

func evaluate(op ir.Op, pred ir.Pred, t ir.Type, x, y uint64) (uint64, bool) {
	switch op {
	case ir.OpTrunc, ir.OpZExt:
		return x, true
	case ir.OpSExt:
		return uint64(t.SignExtend(x)), true
	case ir.OpAdd:
		return x + y, true
	case ir.OpSub:
		return x - y, true
	case ir.OpMul:
		return x * y, true
	case ir.OpURem:
		return x % max(y, 1), true
	case ir.OpAnd:
		return x & y, true
	case ir.OpOr:
		return x | y, true
	case ir.OpXor:
		return x ^ y, true
	case ir.OpShl:
		return x << y, true
	case ir.OpLShr:
		return x >> y, true
	case ir.OpAShr:
		return uint64(t.SignExtend(x) >> y), true
	case ir.OpICmp:
		if pred.IsEquality() && (x == y) == (pred == ir.EQ) {
			return ^uint64(0), true
		}
		return 0, pred.IsEquality()
	}
	return 0, false
}

// knownLane returns the scalar that a lane of a legal vector was made from, or zero.
func (l *Legaliser) knownLane(x value, lane uint64) value {
	const longestChain = 40
	for range longestChain {
		in := l.Insts[x]
		switch {
		case !l.isLegalType(in.Type) || lane >= uint64(in.Type.Lanes()):
			return 0
		case in.Op.IsConstant():
			return l.constantBits(x, in.Type.Elem(), int(lane)*in.Type.Bits())
		case in.Op == ir.OpSplat:
			return in.Args[0]
		case in.Op != ir.OpInsertElement || l.Op(in.Args[2]) != ir.OpConst:
			return 0
		case l.Inst(in.Args[2]).Bits() == lane:
			return in.Args[1]
		}
		x = in.Args[0]
	}
	return 0
}
