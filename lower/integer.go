package lower

import (
	"math/bits"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// Integers narrower than 32 bits are computed with 32-bit instructions and have junk above their
// width. An i1 is 0 or 1 in the low byte.

// An aluOp is the forms of one two-operand instruction.
type aluOp struct{ plain, immediate, store isa.Op }

var aluOps = [ir.OpCount]aluOp{
	ir.OpAdd:    {isa.Add, isa.AddImm, isa.AddStore},
	ir.OpPtrAdd: {isa.Add, isa.AddImm, isa.AddStore},
	ir.OpSub:    {isa.Sub, isa.SubImm, isa.SubStore},
	ir.OpAnd:    {isa.And, isa.AndImm, isa.AndStore},
	ir.OpOr:     {isa.Or, isa.OrImm, isa.OrStore},
	ir.OpXor:    {isa.Xor, isa.XorImm, isa.XorStore},
	ir.OpMul:    {isa.Imul, isa.ImulImm, 0},
}

func (s *selector) selectInteger(v ir.Value, in *ir.Inst) {
	dst, x, y, size := s.def(v), in.Args[0], in.Args[1], sizeOf(in.Type)
	if in.Op.IsCommutative() && s.f.Op(x) == ir.OpConst {
		x, y = y, x
	}
	switch in.Op {
	case ir.OpAdd, ir.OpPtrAdd:
		s.selectAdd(v, in, x, y)
	case ir.OpSub:
		if s.isConstant(x, 0) {
			s.emit(isa.Neg, size, dst, 0, direct(s.reg(y)))
		} else if n, ok := s.immediate(y); ok && n != -1<<31 {
			s.emit(isa.AddImm, size, dst, 0, direct(s.reg(x))).Imm = -n
		} else if !s.withCarry(isa.Sbb, isa.SbbImm, ir.OpSub, dst, x, y) {
			s.alu(in.Op, dst, x, y)
		}
	case ir.OpAnd:
		s.selectAnd(dst, x, y)
	case ir.OpOr, ir.OpXor:
		if in.Op == ir.OpXor && in.Type != ir.I1 && s.isConstant(y, -1) {
			s.emit(isa.Not, size, dst, 0, direct(s.reg(x)))
		} else {
			s.alu(in.Op, dst, x, y)
		}
	case ir.OpMul:
		s.selectMultiply(v, in, x, y)
	case ir.OpSMulHigh, ir.OpUMulHigh, ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
		if !s.joinsTwin(v, in) {
			s.selectTwins(v)
		}
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		s.selectShift(dst, in)
	case ir.OpFshl, ir.OpFshr:
		s.selectFunnelShift(dst, in)
	case ir.OpSMin, ir.OpSMax, ir.OpUMin, ir.OpUMax:
		first, second := s.reg(x), s.reg(y)
		s.emit(isa.Cmp, bytesOf(in.Type), 0, first, direct(second))
		s.emit(isa.Cmov, size, dst, first, direct(second)).Cond = [...]isa.Cond{isa.CondG, isa.CondL, isa.CondA, isa.CondB}[in.Op-ir.OpSMin]
	case ir.OpAbs:
		value, negated := s.extended(x, true), s.temp(in.Type)
		s.emit(isa.Neg, size, negated, 0, direct(value))
		s.emit(isa.Cmov, size, dst, negated, direct(value)).Cond = isa.CondS
	case ir.OpCtpop:
		s.emit(isa.Popcnt, size, dst, 0, s.rm(x))
	case ir.OpCtlz, ir.OpCttz:
		s.selectBitScan(dst, in)
	case ir.OpBswap:
		if in.Type == ir.I16 {
			s.emit(isa.RolImm, 2, dst, 0, direct(s.reg(x))).Imm = 8
		} else {
			s.emit(isa.Bswap, size, dst, 0, direct(s.reg(x)))
		}
	case ir.OpZExt, ir.OpSExt:
		s.extend(dst, x, in.Op == ir.OpSExt, size)
	case ir.OpTrunc, ir.OpPtrToInt, ir.OpIntToPtr:
		if in.Type == ir.I1 {
			s.emit(isa.AndImm, 4, dst, 0, direct(s.reg(x))).Imm = 1
		} else {
			s.copy(dst, s.reg(x))
		}
	default:
		s.refuse(in)
	}
}

func (s *selector) isConstant(v ir.Value, n int64) bool {
	value, ok := s.f.IntValue(v)
	return ok && value == n
}

// alu emits dst = x op y in the best of op's forms.
func (s *selector) alu(op ir.Op, dst isa.Reg, x, y ir.Value) {
	size := sizeOf(s.f.Type(x))
	if n, ok := s.immediate(y); ok {
		source := operand{}
		if op == ir.OpMul {
			source = s.rmWide(x, size)
		} else {
			source = direct(s.reg(x))
		}
		s.emit(aluOps[op].immediate, size, dst, 0, source).Imm = n
		return
	}
	if op != ir.OpSub && s.isFoldableLoad(x) && !s.isFoldableLoad(y) {
		x, y = y, x
	}
	s.emit(aluOps[op].plain, size, dst, s.reg(x), s.rmWide(y, size))
}

func (s *selector) selectAdd(v ir.Value, in *ir.Inst, x, y ir.Value) {
	dst := s.def(v)
	if in.Op == ir.OpAdd && (s.withCarry(isa.Adc, isa.AdcImm, ir.OpAdd, dst, x, y) || s.withCarry(isa.Adc, isa.AdcImm, ir.OpAdd, dst, y, x)) {
		return
	}
	total := s.matchSum(v, true)
	base := s.f.Inst(total.base)
	isPlain := total.base == v || total.base == x && (total.index == 0 || total.index == y) && !s.isSlot(base) && base.Op != ir.OpSymbol
	if isPlain || total.scale == 0 && total.index != 0 && (s.isFoldableLoad(total.base) || s.isFoldableLoad(total.index)) {
		s.alu(in.Op, dst, x, y)
	} else {
		s.emit(isa.Lea, sizeOf(in.Type), dst, 0, s.operandOf(total))
	}
}

// withCarry emits x op zext(carry) as adc or sbb, if the carry is the flag of an unsigned comparison.
func (s *selector) withCarry(plain, immediate isa.Op, op ir.Op, dst isa.Reg, x, carry ir.Value) bool {
	extension, ok := s.foldable(carry, ir.OpZExt)
	if !ok || !s.hasOneUse(extension.Args[0]) {
		return false
	}
	if flag := s.f.Inst(extension.Args[0]); flag.Op != ir.OpUAddOverflow && flag.Op != ir.OpUSubOverflow &&
		(flag.Op != ir.OpICmp || flag.Pred() != ir.ULT || s.f.Op(flag.Args[0]) == ir.OpConst) {
		return false
	}
	size := sizeOf(extension.Type)
	if inner, ok := s.foldable(x, op); ok {
		first, second := s.reg(inner.Args[0]), s.reg(inner.Args[1])
		s.compare(extension.Args[0])
		s.emit(plain, size, dst, first, direct(second))
	} else {
		first := s.reg(x)
		s.compare(extension.Args[0])
		s.emit(immediate, size, dst, 0, direct(first))
	}
	return true
}

func (s *selector) selectAnd(dst isa.Reg, x, y ir.Value) {
	size := sizeOf(s.f.Type(x))
	if mask := *s.f.Inst(y); mask.Op == ir.OpConst && mask.Bits() < 1<<32 {
		switch mask.Bits() {
		case 0xff:
			s.emit(isa.Movzx8, 4, dst, 0, s.rm(x))
		case 0xffff:
			s.emit(isa.Movzx16, 4, dst, 0, s.rm(x))
		case 0xffffffff:
			s.emit(isa.Mov, 4, dst, 0, s.rm(x))
		default:
			s.emit(isa.AndImm, 4, dst, 0, direct(s.reg(x))).Imm = int64(int32(mask.Bits()))
		}
		return
	}
	for range 2 {
		if not, ok := s.foldable(x, ir.OpXor); ok && s.features.Has(cpu.BMI) && not.Type != ir.I1 && s.isConstant(not.Args[1], -1) {
			s.emit(isa.Andn, size, dst, s.reg(not.Args[0]), s.rmWide(y, size))
			return
		}
		x, y = y, x
	}
	s.alu(ir.OpAnd, dst, x, y)
}

func (s *selector) selectMultiply(v ir.Value, in *ir.Inst, x, y ir.Value) {
	dst, size := s.def(v), sizeOf(in.Type)
	if s.twins.earlier == v {
		s.selectTwins(v)
		return
	}
	if s.joinsTwin(v, in) {
		return
	}
	n, _ := s.immediate(y)
	shift := bits.TrailingZeros64(uint64(n))
	switch odd := n >> shift; {
	case odd == 1 && shift > 0:
		s.emit(isa.ShlImm, size, dst, 0, direct(s.reg(x))).Imm = int64(shift)
	case odd == 3 || odd == 5 || odd == 9:
		factor, product := s.reg(x), dst
		if shift > 0 {
			product = s.temp(in.Type)
		}
		s.emit(isa.Lea, size, product, 0, operand{mods: isa.Memory, base: factor, index: factor, scale: uint8(bits.Len64(uint64(odd)) - 1)})
		if shift > 0 {
			s.emit(isa.ShlImm, size, dst, 0, direct(product)).Imm = int64(shift)
		}
	default:
		s.alu(ir.OpMul, dst, x, y)
	}
}

// shiftCount returns the register of a count, less any extension or mask that the instruction implies.
func (s *selector) shiftCount(count ir.Value, size uint8) isa.Reg {
	for range 3 {
		in := s.f.Inst(count)
		implied := in.Op == ir.OpZExt || in.Op == ir.OpSExt && s.f.Type(in.Args[0]) != ir.I1
		if in.Op == ir.OpAnd && in.Type != ir.I1 {
			mask, isConstant := s.f.IntValue(in.Args[1])
			implied = isConstant && ^mask&int64(8*size-1) == 0
		}
		if implied {
			count = in.Args[0]
		}
	}
	return s.reg(count)
}

func (s *selector) selectShift(dst isa.Reg, in *ir.Inst) {
	kind, size := in.Op-ir.OpShl, sizeOf(in.Type)
	var value isa.Reg
	if in.Op == ir.OpShl {
		value = s.reg(in.Args[0])
	} else {
		value = s.extended(in.Args[0], in.Op == ir.OpAShr)
	}
	if n, ok := s.f.IntValue(in.Args[1]); ok {
		s.emit([...]isa.Op{isa.ShlImm, isa.ShrImm, isa.SarImm}[kind], size, dst, 0, direct(value)).Imm = n & int64(8*size-1)
	} else if count := s.shiftCount(in.Args[1], size); s.features.Has(cpu.BMI2) {
		s.emit([...]isa.Op{isa.Shlx, isa.Shrx, isa.Sarx}[kind], size, dst, count, direct(value))
	} else {
		s.copy(isa.RCX, count)
		s.emit([...]isa.Op{isa.Shl, isa.Shr, isa.Sar}[kind], size, dst, 0, direct(value))
	}
}

func (s *selector) selectFunnelShift(dst isa.Reg, in *ir.Inst) {
	size, kept, shiftedIn := sizeOf(in.Type), in.Args[0], in.Args[1]
	forms := [...]isa.Op{isa.Rol, isa.RolImm, isa.Shld, isa.ShldImm}
	if in.Op == ir.OpFshr {
		kept, shiftedIn, forms = shiftedIn, kept, [...]isa.Op{isa.Ror, isa.RorImm, isa.Shrd, isa.ShrdImm}
	}
	value, source, form := s.reg(kept), isa.Reg(0), 0
	if kept != shiftedIn {
		source, form = s.reg(shiftedIn), 2
	}
	n, isConstant := s.f.IntValue(in.Args[2])
	switch {
	case !isConstant:
		s.copy(isa.RCX, s.shiftCount(in.Args[2], size))
		s.emit(forms[form], size, dst, source, direct(value))
	case source == 0 && s.features.Has(cpu.BMI2):
		if in.Op == ir.OpFshl {
			n = -n
		}
		s.emit(isa.Rorx, size, dst, 0, direct(value)).Imm = n & int64(8*size-1)
	default:
		s.emit(forms[form+1], size, dst, source, direct(value)).Imm = n & int64(8*size-1)
	}
}

func (s *selector) selectBitScan(dst isa.Reg, in *ir.Inst) {
	size, width, zeroIsPoison := sizeOf(in.Type), int64(in.Type.Bits()), in.Flags&ir.Exact != 0
	// scan finds a set bit, and gives ifZero when there is none.
	scan := func(op isa.Op, dst isa.Reg, ifZero int64) {
		if zeroIsPoison {
			s.emit(op, size, dst, 0, s.rm(in.Args[0]))
			return
		}
		found, fallback := s.temp(in.Type), s.reg(s.f.ConstInt(in.Type, ifZero))
		s.emit(op, size, found, 0, s.rm(in.Args[0]))
		s.emit(isa.Cmov, size, dst, found, direct(fallback)).Cond = isa.CondE
	}
	switch {
	case in.Op == ir.OpCttz && (zeroIsPoison || s.features.Has(cpu.BMI)): // without BMI, tzcnt runs as bsf
		s.emit(isa.Tzcnt, size, dst, 0, s.rm(in.Args[0]))
	case in.Op == ir.OpCttz:
		scan(isa.Bsf, dst, width)
	case s.features.Has(cpu.LZCNT):
		s.emit(isa.Lzcnt, size, dst, 0, s.rm(in.Args[0]))
	default:
		highest := s.temp(in.Type)
		scan(isa.Bsr, highest, 2*width-1)
		s.emit(isa.XorImm, 4, dst, 0, direct(highest)).Imm = width - 1
	}
}
