package lower

import (
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// Twins are two results of one instruction, which leaves them in rax and rdx: the halves of a
// product, or a quotient and its remainder. The code at the earlier one computes both.
type twins struct{ earlier, later ir.Value }

const maxTwinDistance = 8

func areTwins(inRAX, inRDX *ir.Inst) bool {
	if inRAX.Op == ir.OpMul && (inRDX.Op == ir.OpUMulHigh || inRDX.Op == ir.OpSMulHigh) {
		return inRAX.Args == inRDX.Args || inRAX.Args == [3]ir.Value{inRDX.Args[1], inRDX.Args[0]}
	}
	return (inRAX.Op == ir.OpSDiv && inRDX.Op == ir.OpSRem || inRAX.Op == ir.OpUDiv && inRDX.Op == ir.OpURem) && inRAX.Args == inRDX.Args
}

// joinsTwin reports whether v has a twin shortly before it, which will then compute v too.
func (s *selector) joinsTwin(v ir.Value, in *ir.Inst) bool {
	if s.twins.earlier != 0 {
		return false
	}
	for other, steps := s.f.Prev(v), 0; other != 0 && steps < maxTwinDistance; other, steps = s.f.Prev(other), steps+1 {
		if areTwins(in, s.f.Inst(other)) || areTwins(s.f.Inst(other), in) {
			s.def(other)
			s.twins = twins{other, v}
			return true
		}
	}
	return false
}

// selectTwins emits a wide multiplication or a division for v, and for the twin that waits for it.
func (s *selector) selectTwins(v ir.Value) {
	results := []ir.Value{v, s.twins.later}
	if s.twins.earlier == v {
		s.twins = twins{}
	} else {
		results = results[:1]
	}
	in := *s.f.Inst(v)
	if in.Op == ir.OpMul {
		in = *s.f.Inst(results[1])
	}
	if in.Op.IsDivision() {
		s.divide(&in)
	} else {
		s.multiplyWide(&in)
	}
	for _, result := range results {
		if op := s.f.Op(result); op == ir.OpMul || op == ir.OpSDiv || op == ir.OpUDiv {
			s.copy(s.def(result), isa.RAX)
		} else {
			s.copy(s.def(result), isa.RDX)
		}
	}
}

func (s *selector) multiplyWide(in *ir.Inst) {
	op, x, y := isa.Mul, in.Args[0], in.Args[1]
	if in.Op == ir.OpSMulHigh {
		op = isa.ImulWide
	}
	if s.f.Op(y) == ir.OpConst || s.isFoldableLoad(x) {
		x, y = y, x
	}
	factor := s.rm(y)
	s.into(isa.RAX, x)
	s.emit(op, sizeOf(in.Type), 0, 0, factor)
}

func (s *selector) divide(in *ir.Inst) {
	signed, size := in.Op == ir.OpSDiv || in.Op == ir.OpSRem, sizeOf(in.Type)
	dividend, divisor := s.extended(in.Args[0], signed), s.extended(in.Args[1], signed)
	s.copy(isa.RAX, dividend)
	if signed {
		s.emit(isa.Cdq, size, 0, 0, operand{})
		s.emit(isa.Idiv, size, 0, 0, direct(divisor))
	} else {
		s.emit(isa.MovImm, 4, isa.RDX, 0, operand{})
		s.emit(isa.Div, size, 0, 0, direct(divisor))
	}
}
