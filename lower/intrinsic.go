package lower

import (
	"math/bits"

	"mlirc/internal/diag"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

var fixedOperands = [...]isa.Reg{intrinsic.InRAX: isa.RAX, intrinsic.InRCX: isa.RCX, intrinsic.InRDX: isa.RDX,
	intrinsic.InRDI: isa.RDI, intrinsic.InXMM0: isa.XMM0, intrinsic.AsGatherMask: isa.XMM15}

// selectIntrinsic emits the first of the row's machine forms that fits.
func (s *selector) selectIntrinsic(v ir.Value) {
	id, t := intrinsic.ID(s.f.Inst(v).Aux), s.f.Type(v)
	form := intrinsic.FormFor(s.f, v, s.features)
	if form == nil {
		diag.Refuse(s.loc, "no instruction of this processor does %v with these operands", id)
	}
	var held [len(form.Operands)]ir.Value
	args := held[:copy(held[:], s.f.Args(v))]
	if id == intrinsic.FMA || id == intrinsic.FMulAdd {
		s.multiplyAndAdd(s.def(v), fusedTerms{x: args[0], y: args[1], z: args[2]})
		return
	}
	row := &isa.Table[form.Op]
	size := s.formSize(form, t, args)
	var rm operand
	var src, extra isa.Reg
	var fixed [len(held)]isa.Reg
	imm := int64(form.Imm)
	for i, arg := range args {
		switch place := form.Operands[i]; place {
		case intrinsic.Unused, intrinsic.IsImm:
		case intrinsic.InSrc:
			src = s.reg(arg)
		case intrinsic.InExtra:
			extra = s.reg(arg)
		case intrinsic.InRM:
			read := bytesOf(s.f.Type(arg))
			if s.f.Type(arg).IsVector() {
				read = max(read, 16)
			}
			rm = s.rmFor(form.Op, arg, read)
		case intrinsic.InSrcAndRM:
			src = s.reg(arg)
			rm = direct(src)
		case intrinsic.AsCount:
			rm = direct(s.countVector(arg))
		case intrinsic.AsAddress:
			if form.Operands[i+1] == intrinsic.AsIndices {
				rm = at(s.reg(arg), 0)
			} else {
				rm = s.address(arg)
			}
		case intrinsic.AsIndices:
			rm.index = s.reg(arg)
		case intrinsic.AsScale:
			rm.scale = uint8(bits.TrailingZeros64(s.f.Inst(arg).Bits()))
		case intrinsic.AsImm8, intrinsic.AsImm3:
			imm = int64(s.f.Inst(arg).Bits())
		default:
			if fixed[i] = s.reg(arg); place == intrinsic.AsGatherMask {
				extra = fixedOperands[place]
			}
		}
	}
	for i, r := range fixed {
		if r != 0 {
			s.copy(fixedOperands[form.Operands[i]], r)
		}
	}
	var dst isa.Reg
	if t != ir.Void && form.Result == intrinsic.Unused {
		dst = s.def(v)
	}
	in := s.emit(form.Op, size, dst, src, rm)
	if in.Regs[isa.Extra] = extra; row.Immediate == isa.Imm8 {
		in.Imm = imm
	}
	s.takeResult(v, form)
}

// formSize returns the widest vector of a call, or for a general instruction the size of its integer.
func (s *selector) formSize(form *intrinsic.Form, result ir.Type, args []ir.Value) uint8 {
	isVector, size := isa.Table[form.Op].Sizes&(4|8) == 0, bytesOf(result)
	for i, arg := range args {
		if t := s.f.Type(arg); isVector {
			size = max(size, bytesOf(t), 16)
		} else if t.IsWord() && form.Operands[i] == intrinsic.InRM {
			size = bytesOf(t)
		}
	}
	return size
}

func (s *selector) takeResult(v ir.Value, form *intrinsic.Form) {
	switch form.Result {
	case intrinsic.Unused:
	case intrinsic.InFlags:
		s.takeFlag(s.def(v), form.Cond)
	case intrinsic.InEDXAndEAX:
		low, high, shifted := s.temp(ir.I64), s.temp(ir.I64), s.temp(ir.I64)
		s.copy(low, isa.RAX)
		s.copy(high, isa.RDX)
		s.emit(isa.ShlImm, 8, shifted, 0, direct(high)).Imm = 32
		s.emit(isa.Or, 8, s.def(v), shifted, direct(low))
	default:
		s.copy(s.def(v), fixedOperands[form.Result])
	}
}

// takeFlag sets all of dst to 1 or 0.
func (s *selector) takeFlag(dst isa.Reg, cond isa.Cond) {
	flag := s.temp(ir.I8)
	s.setIf(flag, condition{cond: cond})
	s.emit(isa.Movzx8, 4, dst, 0, direct(flag))
}
