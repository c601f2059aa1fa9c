package lower

import (
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// An f80 rests in a vector register, so the allocator needs no third bank. Each operation moves its
// operands through a scratch slot onto the x87 stack, and leaves that stack empty.

func (s *selector) scratch() operand {
	if s.frame.scratch == 0 {
		s.frame.scratch = s.code.NewSlot(16, 16)
	}
	return inSlot(s.frame.scratch, 0)
}

func (s *selector) x87(op isa.Op, rm operand) { s.emit(op, 0, 0, 0, rm) }

func (s *selector) pushX87(v ir.Value) {
	t, source := s.f.Type(v), s.rm(v)
	if source.mods&isa.Memory == 0 {
		value := source.base
		if source = s.scratch(); t == ir.F80 {
			s.emit(isa.MovupsStore, 16, 0, value, source)
		} else {
			s.storeReg(t, source, value)
		}
	}
	switch t {
	case ir.F80:
		s.x87(isa.Fldt, source)
	case ir.I32:
		s.x87(isa.Fildl, source)
	case ir.I64:
		s.x87(isa.Fildll, source)
	default:
		s.x87(byFormat(t, isa.Flds, isa.Fldl), source)
	}
}

func (s *selector) popX87(dst isa.Reg, t ir.Type) {
	if t == ir.F80 {
		s.x87(isa.Fstpt, s.scratch())
		s.emit(isa.Movups, 16, dst, 0, s.scratch())
	} else {
		s.x87(byFormat(t, isa.Fstps, isa.Fstpl), s.scratch())
		s.load(dst, t, s.scratch())
	}
}

func (s *selector) selectX87(v ir.Value, in *ir.Inst) {
	s.pushX87(in.Args[0])
	switch in.Op {
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv:
		s.pushX87(in.Args[1])
		s.x87([...]isa.Op{isa.Faddp, isa.Fsubp, isa.Fmulp, isa.Fdivp}[in.Op-ir.OpFAdd], direct(isa.ST0+1))
	case ir.OpFNeg, ir.OpFAbs, ir.OpSqrt:
		s.x87([...]isa.Op{isa.Fchs, isa.Fabs, isa.Fsqrt}[in.Op-ir.OpFNeg], operand{})
	case ir.OpFPExt, ir.OpFPTrunc, ir.OpSIToFP:
	case ir.OpFPToSI:
		s.truncateX87(s.def(v), in.Type)
		return
	default:
		s.refuse(in)
	}
	s.popX87(s.def(v), in.Type)
}

// truncateX87 pops an integer, rounding towards zero for that one instruction.
func (s *selector) truncateX87(dst isa.Reg, t ir.Type) {
	const towardsZero = 0xc00
	saved, changed := s.scratch().plus(8), s.scratch().plus(10)
	s.x87(isa.Fnstcw, saved)
	s.x87(isa.Fnstcw, changed)
	s.emit(isa.OrImm, 2, 0, 0, changed).Imm = towardsZero
	s.x87(isa.Fldcw, changed)
	s.x87(isa.Fistpll, s.scratch())
	s.x87(isa.Fldcw, saved)
	s.load(dst, t, s.scratch())
}

func (s *selector) compareX87(x, y ir.Value) {
	s.pushX87(y)
	s.pushX87(x)
	s.x87(isa.Fucomip, direct(isa.ST0+1))
	s.x87(isa.Fstp, direct(isa.ST0))
}
