package lower

import (
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// byFormat chooses between the instructions for f32 and f64.
func byFormat(t ir.Type, single, double isa.Op) isa.Op {
	if t.Elem() == ir.F32 {
		return single
	}
	return double
}

var floatOps = [...][2]isa.Op{{isa.Addss, isa.Addsd}, {isa.Subss, isa.Subsd}, {isa.Mulss, isa.Mulsd}, {isa.Divss, isa.Divsd}}

func (s *selector) selectFloat(v ir.Value, in *ir.Inst) {
	if s.contract(v, in) {
		return
	}
	dst, x, y, t := s.def(v), in.Args[0], in.Args[1], in.Type
	from, sign := s.f.Type(x), uint64(1)<<(t.Bits()-1)
	switch in.Op {
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv:
		if in.Op.IsCommutative() && (s.isFoldableLoad(x) || s.f.Op(x) == ir.OpConst) && !s.isFoldableLoad(y) {
			x, y = y, x
		}
		ops := floatOps[in.Op-ir.OpFAdd]
		s.emit(byFormat(t, ops[0], ops[1]), 16, dst, s.reg(x), s.rm(y))
	case ir.OpFNeg:
		s.emit(isa.Xorps, 16, dst, s.reg(x), s.laneMask(t, sign))
	case ir.OpFAbs:
		s.emit(isa.Andps, 16, dst, s.reg(x), s.laneMask(t, sign-1))
	case ir.OpCopySign:
		magnitude, direction := s.temp(t), s.temp(t)
		s.emit(isa.Andps, 16, magnitude, s.reg(x), s.laneMask(t, sign-1))
		s.emit(isa.Andps, 16, direction, s.reg(y), s.laneMask(t, sign))
		s.emit(isa.Orps, 16, dst, magnitude, direct(direction))
	case ir.OpSqrt:
		s.emit(byFormat(t, isa.Sqrtss, isa.Sqrtsd), 16, dst, 0, s.rm(x))
	case ir.OpFPExt, ir.OpFPTrunc:
		s.emit(byFormat(t, isa.Cvtsd2ss, isa.Cvtss2sd), 16, dst, 0, s.rm(x))
	case ir.OpSIToFP:
		s.emit(byFormat(t, isa.Cvtsi2ss, isa.Cvtsi2sd), sizeOf(from), dst, 0, s.rm(x))
	case ir.OpFPToSI:
		s.emit(byFormat(from, isa.Cvttss2si, isa.Cvttsd2si), sizeOf(t), dst, 0, s.rm(x))
	default:
		s.refuse(in)
	}
}

// laneMask returns a full vector with the same bits in each lane of type t.
func (s *selector) laneMask(t ir.Type, bits uint64) operand {
	return s.rm(s.f.Const(ir.Vector(128/t.Bits(), t), bits))
}

// selectByMask selects between floats without a branch, if the condition compares floats of their type.
func (s *selector) selectByMask(v ir.Value, in *ir.Inst) bool {
	compare, t := *s.f.Inst(in.Args[0]), in.Type
	if compare.Op != ir.OpFCmp || s.f.Type(compare.Args[0]) != t || !s.isAsHot(s.f.BlockOf(in.Args[0])) {
		return false
	}
	pred, x, y, chosen, other := compare.Pred(), compare.Args[0], compare.Args[1], in.Args[1], in.Args[2]
	if pred&ir.PredUnordered != 0 {
		pred, chosen, other = pred.Inverse(), other, chosen
	}
	if pred == ir.FOGT || pred == ir.FOGE {
		pred, x, y = pred.Swapped(), y, x
	}
	var code int64
	switch dst := s.def(v); {
	case pred == ir.FOLT && chosen == x && other == y:
		s.emit(byFormat(t, isa.Minss, isa.Minsd), 16, dst, s.reg(x), s.rm(y))
		return true
	case pred == ir.FOLT && chosen == y && other == x:
		s.emit(byFormat(t, isa.Maxss, isa.Maxsd), 16, dst, s.reg(y), s.rm(x))
		return true
	case pred == ir.FOEQ:
	case pred == ir.FOLT:
		code = 1
	case pred == ir.FOLE:
		code = 2
	case pred == ir.FORD:
		code = 7
	default:
		return false
	}
	mask := s.temp(t)
	s.emit(byFormat(t, isa.Cmpss, isa.Cmpsd), 16, mask, s.reg(x), s.rm(y)).Imm = code
	s.blend(s.def(v), t, mask, chosen, other)
	return true
}

func (s *selector) blend(dst isa.Reg, t ir.Type, mask isa.Reg, chosen, other ir.Value) {
	switch zero := s.f.Const(t, 0); {
	case other == zero:
		s.emit(isa.Andps, 16, dst, mask, direct(s.reg(chosen)))
	case chosen == zero:
		s.emit(isa.Andnps, 16, dst, mask, direct(s.reg(other)))
	case s.features.Has(cpu.AVX):
		s.emit(isa.Vblendvps, 16, dst, s.reg(other), direct(s.reg(chosen))).Regs[isa.Extra] = mask
	default:
		kept, rest := s.temp(t), s.temp(t)
		s.emit(isa.Andps, 16, kept, s.reg(chosen), direct(mask))
		s.emit(isa.Andnps, 16, rest, mask, direct(s.reg(other)))
		s.emit(isa.Orps, 16, dst, kept, direct(rest))
	}
}

// selectBitcast moves bits between the banks, or between a scalar and a vector.
func (s *selector) selectBitcast(v ir.Value, in *ir.Inst) {
	dst, x := s.def(v), in.Args[0]
	switch from := s.f.Type(x); {
	case from.IsWord() == in.Type.IsWord():
		s.into(dst, x)
	case from.IsWord():
		s.emit(isa.MovToVector, sizeOf(from), dst, 0, s.rmWide(x, 4))
	default:
		s.emit(isa.MovFromVector, sizeOf(in.Type), dst, s.reg(x), operand{})
	}
}
