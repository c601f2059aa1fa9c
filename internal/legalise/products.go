package legalise

// x86 multiplies 16-bit lanes much faster than wider ones. Once a vector is split nothing shows that
// its lanes were extended from narrow ones, so products of those are narrowed before the walk.

import (
	"math"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
)

// A span is the least and the greatest value that a lane may have, read as signed.
type span struct{ least, greatest int64 }

func (s span) fitsSigned() bool   { return s.least >= math.MinInt16 && s.greatest <= math.MaxInt16 }
func (s span) fitsUnsigned() bool { return s.least >= 0 && s.greatest <= math.MaxUint16 }

func (s span) times(t span) span {
	a, b, c, d := s.least*t.least, s.least*t.greatest, s.greatest*t.least, s.greatest*t.greatest
	return span{min(a, b, c, d), max(a, b, c, d)}
}

// shortSpan returns the span of a small constant, or of an extension from 8 or 16 bits.
func (l *Legaliser) shortSpan(x value) (span, bool) {
	in := l.Inst(x)
	if in.Op == ir.OpConst {
		s := span{in.Int(), in.Int()}
		return s, s.fitsSigned() || s.fitsUnsigned()
	}
	if in.Op != ir.OpZExt && in.Op != ir.OpSExt {
		return span{}, false
	}
	width := l.Type(in.Args[0]).Bits()
	if in.Op == ir.OpZExt {
		return span{0, 1<<width - 1}, width == 8 || width == 16
	}
	return span{-1 << (width - 1), 1<<(width-1) - 1}, width == 8 || width == 16
}

func (l *Legaliser) shortOperand(x value) value {
	in := *l.Inst(x)
	if in.Op == ir.OpConst {
		return l.Const(in.Type.WithElem(ir.I16), in.Bits())
	}
	return l.Resize(in.Op, in.Type.WithElem(ir.I16), in.Args[0])
}

func (l *Legaliser) narrowProducts() {
	for v := range l.Insts {
		if in := &l.Insts[v]; in.Op == ir.OpMul && in.Type.IsVector() {
			l.narrowProduct(value(v), *in)
		}
	}
}

func (l *Legaliser) narrowProduct(v value, in ir.Inst) {
	if in.Type.Bits() < 32 || l.classify(in.Type) != chunks || in.Type.Lanes() > ir.MaxLanes/2 || l.BlockOf(v) == 0 {
		return
	}
	left, leftIsShort := l.shortSpan(in.Args[0])
	right, rightIsShort := l.shortSpan(in.Args[1])
	if !leftIsShort || !rightIsShort {
		return
	}
	product, signed := left.times(right), left.fitsSigned() && right.fitsSigned()
	isShort := product.fitsSigned() || product.fitsUnsigned()
	if !isShort && (l.features.Has(cpu.SSE41) || !signed && !(left.fitsUnsigned() && right.fitsUnsigned())) {
		return
	}
	l.builder = l.BuildBefore(v)
	x, y := l.shortOperand(in.Args[0]), l.shortOperand(in.Args[1])
	result, high := l.Binary(ir.OpMul, x, y), ir.OpUMulHigh
	if signed {
		high = ir.OpSMulHigh
	}
	if !isShort {
		result = l.interleave(result, l.Binary(high, x, y))
	}
	l.Replace(v, l.Resize(extension(product.least < 0), in.Type, result))
}
