package lower

import (
	"math/bits"

	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
)

// A condition is a test of the flags. Floating-point inequality is "not equal, or parity", and
// equality is its negation.
type condition struct {
	cond     isa.Cond
	orParity bool
	negated  bool // only with orParity
}

func (c condition) not() condition {
	if c.orParity {
		c.negated = !c.negated
	} else {
		c.cond ^= 1
	}
	return c
}

// test sets the flags from an i1, by redoing the comparison that made it where that is cheap.
func (s *selector) test(v ir.Value) condition {
	in := *s.f.Inst(v)
	negated := false
	for in.Op == ir.OpXor && s.isConstant(in.Args[1], -1) && s.hasOneUse(v) {
		v, in, negated = in.Args[0], *s.f.Inst(in.Args[0]), !negated
	}
	c := condition{cond: isa.CondNE}
	switch isNear := s.f.BlockOf(v) == s.block || s.hasOneUse(v); {
	case isNear && (in.Op == ir.OpICmp || in.Op == ir.OpFCmp || in.Op >= ir.OpSAddOverflow && in.Op <= ir.OpUMulOverflow):
		c = s.compare(v)
	case isNear && in.Op == ir.OpTrunc:
		s.emit(isa.TestImm, 1, 0, 0, s.rm(in.Args[0])).Imm = 1
	case s.isFoldableLoad(v):
		s.emit(isa.CmpImm, 1, 0, 0, s.rm(v))
	default:
		r := s.reg(v)
		s.emit(isa.Test, 1, 0, r, direct(r))
	}
	if negated {
		return c.not()
	}
	return c
}

// compare sets the flags for a comparison or an overflow check.
func (s *selector) compare(v ir.Value) condition {
	in := *s.f.Inst(v)
	x, y := in.Args[0], in.Args[1]
	size := bytesOf(s.f.Type(x))
	switch in.Op {
	case ir.OpICmp:
		return condition{cond: s.compareIntegers(in.Pred(), x, y)}
	case ir.OpFCmp:
		return s.compareFloats(in.Pred(), x, y)
	case ir.OpSAddOverflow, ir.OpUAddOverflow:
		s.emit(isa.Add, size, s.temp(s.f.Type(x)), s.reg(x), direct(s.reg(y)))
	case ir.OpSSubOverflow, ir.OpUSubOverflow:
		s.emit(isa.Cmp, size, 0, s.reg(x), direct(s.reg(y)))
	case ir.OpSMulOverflow:
		s.emit(isa.Imul, size, s.temp(s.f.Type(x)), s.reg(x), direct(s.reg(y)))
	case ir.OpUMulOverflow:
		factor := s.reg(y)
		s.into(isa.RAX, x)
		s.emit(isa.Mul, size, 0, 0, direct(factor))
	}
	if in.Op == ir.OpUAddOverflow || in.Op == ir.OpUSubOverflow {
		return condition{cond: isa.CondB}
	}
	return condition{cond: isa.CondO}
}

var integerConds = [32]isa.Cond{
	ir.EQ: isa.CondE, ir.NE: isa.CondNE, ir.UGT: isa.CondA, ir.UGE: isa.CondAE, ir.ULT: isa.CondB, ir.ULE: isa.CondBE,
	ir.SGT: isa.CondG, ir.SGE: isa.CondGE, ir.SLT: isa.CondL, ir.SLE: isa.CondLE,
}

func (s *selector) compareIntegers(pred ir.Pred, x, y ir.Value) isa.Cond {
	if s.f.Op(x) == ir.OpConst {
		x, y, pred = y, x, pred.Swapped()
	}
	size := bytesOf(s.f.Type(x))
	n, isImmediate := s.immediate(y)
	if n == -1 && pred == ir.SGT {
		n, pred = 0, ir.SGE
	} else if n == 1 && pred == ir.SLT {
		n, pred = 0, ir.SLE
	}
	if isImmediate && n == 0 && pred.IsEquality() {
		if and, ok := s.foldable(x, ir.OpAnd); ok {
			return s.testBits(and.Args[0], and.Args[1]) ^ isa.Cond(pred&ir.PredEqual)
		}
	}
	switch {
	case isImmediate && n == 0 && !s.isFoldableLoad(x):
		r := s.reg(x)
		s.emit(isa.Test, size, 0, r, direct(r))
	case isImmediate:
		s.emit(isa.CmpImm, size, 0, 0, s.rm(x)).Imm = n
	case s.isFoldableLoad(x):
		s.emit(isa.CmpStore, size, 0, s.reg(y), s.rm(x))
	default:
		s.emit(isa.Cmp, size, 0, s.reg(x), s.rm(y))
	}
	return integerConds[pred]
}

// testBits returns the condition that x and y have a set bit in common.
func (s *selector) testBits(x, y ir.Value) isa.Cond {
	t := s.f.Type(x)
	size := bytesOf(t)
	if shift, ok := s.foldable(x, ir.OpLShr); ok && s.isConstant(y, 1) && size >= 4 && s.f.Op(shift.Args[1]) != ir.OpConst {
		s.emit(isa.Bt, size, 0, s.shiftCount(shift.Args[1], size), direct(s.reg(shift.Args[0])))
		return isa.CondB
	}
	for range 2 {
		if shift, ok := s.foldable(y, ir.OpShl); ok && s.isConstant(shift.Args[0], 1) && size >= 4 {
			s.emit(isa.Bt, size, 0, s.shiftCount(shift.Args[1], size), direct(s.reg(x)))
			return isa.CondB
		}
		x, y = y, x
	}
	mask := *s.f.Inst(y)
	lowByte := bits.TrailingZeros64(mask.Bits()) / 8
	switch n, isImmediate := s.immediate(y); {
	case mask.Op != ir.OpConst:
		if s.isFoldableLoad(x) {
			x, y = y, x
		}
		s.emit(isa.Test, size, 0, s.reg(x), s.rm(y))
	case mask.Bits() < 256:
		s.emit(isa.TestImm, 1, 0, 0, s.rm(x)).Imm = int64(int8(mask.Bits()))
	case mask.Bits()>>(8*lowByte) < 256 && s.isFoldableLoad(x):
		s.emit(isa.TestImm, 1, 0, 0, s.rm(x).plus(int64(lowByte))).Imm = int64(int8(mask.Bits() >> (8 * lowByte)))
	case mask.Bits() < 1<<32:
		s.emit(isa.TestImm, 4, 0, 0, s.rmWide(x, 4)).Imm = int64(int32(mask.Bits()))
	case isImmediate:
		s.emit(isa.TestImm, 8, 0, 0, s.rm(x)).Imm = n
	default:
		s.emit(isa.Test, 8, 0, s.reg(y), s.rm(x))
	}
	return isa.CondNE
}

// compareFloats relies on an unordered comparison setting the zero, parity and carry flags.
func (s *selector) compareFloats(pred ir.Pred, x, y ir.Value) condition {
	if pred == ir.FOLT || pred == ir.FOLE || pred == ir.FUGT || pred == ir.FUGE {
		x, y, pred = y, x, pred.Swapped()
	}
	switch t := s.f.Type(x); {
	case pred == ir.FTrue || pred == ir.FFalse:
		zero := s.reg(s.f.Const(ir.I32, 0))
		s.emit(isa.Test, 4, 0, zero, direct(zero))
	case t == ir.F80:
		s.compareX87(x, y)
	default:
		s.emit(byFormat(t, isa.Ucomiss, isa.Ucomisd), 16, 0, s.reg(x), s.rm(y))
	}
	if pred == ir.FOEQ || pred == ir.FUNE {
		return condition{cond: isa.CondNE, orParity: true, negated: pred == ir.FOEQ}
	}
	return condition{cond: floatConds[pred-ir.FFalse]}
}

var floatConds = [16]isa.Cond{
	0: isa.CondNE, ir.FOGT - ir.FFalse: isa.CondA, ir.FOGE - ir.FFalse: isa.CondAE, ir.FONE - ir.FFalse: isa.CondNE,
	ir.FORD - ir.FFalse: isa.CondNP, ir.FUNO - ir.FFalse: isa.CondP, ir.FUEQ - ir.FFalse: isa.CondE,
	ir.FULT - ir.FFalse: isa.CondB, ir.FULE - ir.FFalse: isa.CondBE, ir.FTrue - ir.FFalse: isa.CondE,
}

// setIf puts a condition in the low byte of dst.
func (s *selector) setIf(dst isa.Reg, c condition) {
	if !c.orParity {
		s.emit(isa.Setcc, 1, dst, 0, operand{}).Cond = c.cond
		return
	}
	first, second, join, flip := s.temp(ir.I1), s.temp(ir.I1), isa.Or, isa.Cond(0)
	if c.negated {
		join, flip = isa.And, 1
	}
	s.emit(isa.Setcc, 1, first, 0, operand{}).Cond = c.cond ^ flip
	s.emit(isa.Setcc, 1, second, 0, operand{}).Cond = isa.CondP ^ flip
	s.emit(join, 1, dst, first, direct(second))
}

func (s *selector) selectSelect(v ir.Value, in *ir.Inst) {
	if (in.Type == ir.F32 || in.Type == ir.F64) && s.selectByMask(v, in) {
		return
	}
	op, size, dst := isa.Cmov, sizeOf(in.Type), s.def(v)
	if !in.Type.IsWord() {
		op, size = mir.CopyIf, max(kindOf(in.Type).Size, 16)
	}
	chosen, other := s.reg(in.Args[1]), s.reg(in.Args[2])
	c := s.test(in.Args[0])
	if c.negated {
		chosen, other = other, chosen
	}
	if c.orParity {
		partial := s.temp(in.Type)
		s.emit(op, size, partial, other, direct(chosen)).Cond = isa.CondP
		other = partial
	}
	s.emit(op, size, dst, other, direct(chosen)).Cond = c.cond
}
