package lower

// Selection of the vector operations that the legaliser calls native. This file matches the IR;
// the instruction sequences are methods of lanes, and know only registers.

import (
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
)

// A lanes emits instructions for one way of dividing a vector register. Each gives a new register.
type lanes struct {
	s     *selector
	size  uint8 // of the register: 16 or 32
	bits  uint8 // of a lane
	float bool  // prefer the floating-point unit
}

func (s *selector) lanesOf(t ir.Type) lanes {
	return lanes{s, max(bytesOf(t), 16), uint8(t.Bits()), t.HasFloats()}
}

// of returns the view of the register as integers of a width.
func (v lanes) of(bits uint8) lanes     { return lanes{v.s, v.size, bits, false} }
func (v lanes) sized(size uint8) lanes  { return lanes{v.s, size, v.bits, v.float} }
func (v lanes) count() int              { return 8 * int(v.size) / int(v.bits) }
func (v lanes) has(f cpu.Features) bool { return v.s.features.Has(f) }
func (v lanes) integers() ir.Type       { return ir.Vector(v.count(), ir.Int(int(v.bits))) }

func (v lanes) repeat(bits uint64) isa.Reg { return v.s.reg(v.s.f.Const(v.integers(), bits)) }

func (v lanes) constant(lane func(int) uint64) isa.Reg {
	var values [32]uint64
	for i := range v.count() {
		values[i] = lane(i)
	}
	return v.s.reg(v.s.f.ConstLanes(v.integers(), values[:v.count()]))
}

func (v lanes) emit(op isa.Op, x isa.Reg, y operand, imm int) isa.Reg {
	dst := v.s.code.NewValue(mir.Value{Vector: true, Size: v.size})
	v.s.emit(op, v.size, dst, x, y).Imm = int64(imm)
	return dst
}

func (v lanes) unary(op isa.Op, x isa.Reg) isa.Reg             { return v.emit(op, 0, direct(x), 0) }
func (v lanes) unaryImm(op isa.Op, x isa.Reg, imm int) isa.Reg { return v.emit(op, 0, direct(x), imm) }
func (v lanes) binary(op isa.Op, x, y isa.Reg) isa.Reg         { return v.emit(op, x, direct(y), 0) }

func (v lanes) binaryImm(op isa.Op, x, y isa.Reg, imm int) isa.Reg {
	return v.emit(op, x, direct(y), imm)
}

// last returns the instruction that was emitted last.
func (s *selector) last() *isa.Inst { return &s.code.Insts[len(s.code.Insts)-1] }

// narrowing emits an instruction whose result may be smaller than its operand.
func (v lanes) narrowing(op isa.Op, x operand, size uint8) isa.Reg {
	dst := v.emit(op, 0, x, 0)
	v.s.code.Value(dst).Size = size
	return dst
}

// rmFor returns x as the r/m operand of op, which reads size bytes if it reads memory.
func (s *selector) rmFor(op isa.Op, x ir.Value, size uint8) operand {
	traits, in := isa.Table[op].Traits, s.f.Inst(x)
	if traits&isa.RMMemory == 0 || traits&isa.NeedsAlignment != 0 && !s.code.VEX && in.Op == ir.OpLoad && in.Align() < 16 {
		return direct(s.reg(x))
	}
	return s.rmWide(x, size)
}

// onValues emits op on x and y, taking one of them from memory if it can.
func (v lanes) onValues(op isa.Op, x, y ir.Value) isa.Reg {
	s := v.s
	if isa.Table[op].Traits&isa.Commutative != 0 && (s.isFoldableLoad(x) || s.f.Op(x).IsConstant()) && !s.isFoldableLoad(y) {
		x, y = y, x
	}
	return v.emit(op, s.reg(x), s.rmFor(op, y, v.size), 0)
}

func (s *selector) selectVector(v ir.Value) {
	in, dst := *s.f.Inst(v), s.def(v)
	if in.Op == ir.OpExtractElement {
		s.extractLane(dst, in.Args[0], s.laneIndex(in.Args[1], in.Args[0]))
	} else if !s.contract(v, &in) {
		s.define(dst, s.vectorResult(&in))
	}
}

// define makes dst hold r, by retargeting the instruction that has just computed r if there is one.
func (s *selector) define(dst, r isa.Reg) {
	if len(s.code.Insts) > s.chunk && s.last().Regs[isa.Dst] == r {
		s.last().Regs[isa.Dst] = dst
	} else {
		s.copy(dst, r)
	}
}

func (s *selector) vectorResult(in *ir.Inst) isa.Reg {
	v, x, y := s.lanesOf(in.Type), in.Args[0], in.Args[1]
	switch in.Op {
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return v.logic(in.Op, x, y)
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return v.shiftBy(in.Op, x, y)
	case ir.OpICmp, ir.OpFCmp:
		mask, inverted := s.vectorCompare(in)
		if inverted {
			return v.not(mask)
		}
		return mask
	case ir.OpSelect:
		return v.selectLanes(x, y, in.Args[2])
	case ir.OpSplat:
		return v.splat(x)
	case ir.OpShuffle:
		return v.shuffleValues(in)
	case ir.OpInsertElement:
		return v.insert(in)
	case ir.OpFNeg:
		return v.xor(s.reg(x), v.signBits())
	case ir.OpFAbs:
		return v.and(s.reg(x), v.repeat(1<<(v.bits-1)-1))
	case ir.OpCtpop:
		return v.countOnes(s.reg(x))
	case ir.OpBswap:
		return v.swapBytes(s.reg(x))
	case ir.OpAbs, ir.OpSqrt:
		if op := v.pick(lanewiseOps[in.Op]); op != 0 {
			return v.emit(op, 0, s.rmFor(op, x, v.size), 0)
		}
		r := s.reg(x)
		signs := v.signs(r)
		return v.sub(v.xor(r, signs), signs)
	case ir.OpMul:
		return v.multiplyValues(x, y)
	case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
		return v.divide(in.Op, s.reg(x), *s.f.Inst(y))
	}
	if in.Op.IsCast() {
		return v.convert(in)
	}
	if op := v.pick(lanewiseOps[in.Op]); op != 0 {
		return v.onValues(op, x, y)
	}
	return v.compute(in.Op, s.reg(x), s.reg(y))
}

// isAllOnes reports whether every bit of the constant x is set.
func (s *selector) isAllOnes(x ir.Value) bool {
	in := s.f.Inst(x)
	return in.Op == ir.OpConst && in.Bits() == in.Type.Mask()
}

func (s *selector) isZero(x ir.Value) bool { return s.f.Op(x) == ir.OpConst && s.f.Inst(x).Bits() == 0 }

func (s *selector) isUndefined(x ir.Value) bool {
	return s.f.Op(x) == ir.OpUndef || s.f.Op(x) == ir.OpPoison
}

func (v lanes) logic(op ir.Op, x, y ir.Value) isa.Reg {
	switch s := v.s; op {
	case ir.OpOr:
		return v.onValues(v.inDomain(isa.Por, isa.Orps), x, y)
	case ir.OpXor:
		return v.onValues(v.inDomain(isa.Pxor, isa.Xorps), x, y)
	default:
		for range 2 {
			if not, ok := s.foldable(x, ir.OpXor); ok && s.isAllOnes(not.Args[1]) {
				return v.clear(s.reg(not.Args[0]), s.reg(y))
			}
			x, y = y, x
		}
	}
	return v.onValues(v.inDomain(isa.Pand, isa.Andps), x, y)
}

func (v lanes) shiftBy(op ir.Op, x, counts ir.Value) isa.Reg {
	s, in := v.s, *v.s.f.Inst(counts)
	switch single := v.pick(lanewiseOps[op]); {
	case in.Op == ir.OpConst:
		return v.shift(op, s.reg(x), int(in.Bits()%uint64(v.bits)))
	case single != 0:
		return v.onValues(single, x, counts)
	case in.Op == ir.OpBlob && op == ir.OpShl && v.bits < 64:
		return v.compute(ir.OpMul, s.reg(x), v.constant(func(lane int) uint64 { return 1 << s.f.Lane(counts, lane%in.Type.Lanes()) }))
	case in.Op == ir.OpBlob && op == ir.OpLShr && v.bits == 16:
		count := func(lane int) uint64 { return s.f.Lane(counts, lane%in.Type.Lanes()) % 16 }
		r := s.reg(x)
		unmoved := v.and(r, v.constant(func(lane int) uint64 { return (count(lane) - 1) >> 16 }))
		return v.or(v.binary(isa.Pmulhuw, r, v.constant(func(lane int) uint64 { return 1 << 16 >> count(lane) })), unmoved)
	case s.repeatedScalar(&in) != 0 && v.bits > 8:
		return v.shiftAll(op, s.reg(x), s.countVector(s.repeatedScalar(&in)))
	}
	return v.shiftEach(op, s.reg(x), s.reg(counts))
}

// countVector returns a vector whose low 64 bits hold a shift's count.
func (s *selector) countVector(count ir.Value) isa.Reg {
	dst := s.temp(ir.Vector(2, ir.I64))
	s.emit(isa.MovToVector, 4, dst, 0, direct(s.extended(count, false)))
	return dst
}

// vectorCompare returns the mask of a comparison, or its inverse if that is cheaper.
func (s *selector) vectorCompare(in *ir.Inst) (mask isa.Reg, inverted bool) {
	v := s.lanesOf(s.f.Type(in.Args[0]))
	if in.Op == ir.OpFCmp {
		return v.compareFloats(in.Pred(), s.reg(in.Args[0]), s.reg(in.Args[1])), false
	}
	return v.compare(in.Pred(), s.reg(in.Args[0]), s.reg(in.Args[1]))
}

func (v lanes) selectLanes(condition, chosen, other ir.Value) isa.Reg {
	s, in := v.s, *v.s.f.Inst(condition)
	if in.Op == ir.OpFCmp {
		pred, x, y, ifOrdered, otherwise := in.Pred(), in.Args[0], in.Args[1], chosen, other
		if pred&ir.PredUnordered != 0 {
			pred, ifOrdered, otherwise = pred.Inverse(), other, chosen
		}
		if ifOrdered == y {
			pred, x, y = pred.Swapped(), y, x
		}
		if pred == ir.FOLT && ifOrdered == x && otherwise == y {
			return v.onValues(v.pick(byWidth{2: isa.Minps, isa.Minpd}), x, y)
		} else if pred == ir.FOGT && ifOrdered == x && otherwise == y {
			return v.onValues(v.pick(byWidth{2: isa.Maxps, isa.Maxpd}), x, y)
		}
	}
	var mask isa.Reg
	var inverted bool
	if in.Op == ir.OpICmp && s.hasOneUse(condition) {
		mask, inverted = s.vectorCompare(&in)
	} else {
		mask = s.reg(condition)
	}
	if inverted {
		chosen, other = other, chosen
	}
	switch {
	case s.isZero(other):
		return v.and(mask, s.reg(chosen))
	case s.isZero(chosen):
		return v.clear(mask, s.reg(other))
	}
	return v.choose(mask, s.reg(chosen), s.reg(other))
}

// isMask reports whether each lane of x is known to be all ones or all zeros.
func (s *selector) isMask(x ir.Value, depth int) bool {
	switch in := s.f.Inst(x); {
	case in.Op == ir.OpICmp || in.Op == ir.OpFCmp:
		return true
	case depth > 0 && (in.Op == ir.OpAnd || in.Op == ir.OpOr || in.Op == ir.OpXor):
		return s.isMask(in.Args[0], depth-1) && s.isMask(in.Args[1], depth-1)
	}
	return s.isAllOnes(x)
}

func (v lanes) convert(in *ir.Inst) isa.Reg {
	s, x := v.s, in.Args[0]
	from, count := s.lanesOf(s.f.Type(x)), in.Type.Lanes()
	// A widening instruction reads only as many lanes as it writes.
	widened := func(op isa.Op) isa.Reg {
		return v.emit(op, 0, s.rmFor(op, x, uint8(v.count()*int(from.bits)/8)), 0)
	}
	signed := in.Op == ir.OpSExt || in.Op == ir.OpSIToFP || in.Op == ir.OpFPToSI
	switch in.Op {
	case ir.OpZExt, ir.OpSExt:
		if op := v.extension(from.bits, signed); op != 0 {
			return widened(op)
		}
		if signed && s.isMask(x, 2) {
			return v.duplicate(s.reg(x), from.bits)
		}
		return v.extend(s.reg(x), from.bits, signed)
	case ir.OpTrunc:
		return from.truncate(s.reg(x), count, v.bits, s.isMask(x, 2))
	case ir.OpFPExt:
		return widened(isa.Cvtps2pd)
	case ir.OpFPTrunc:
		return from.narrowing(isa.Cvtpd2ps, s.rmFor(isa.Cvtpd2ps, x, from.size), 16)
	case ir.OpSIToFP, ir.OpUIToFP:
		if signed = signed || in.Flags&ir.NonNeg != 0; signed && from.bits == 32 {
			return widened(v.pick(byWidth{2: isa.Cvtdq2ps, isa.Cvtdq2pd}))
		}
		return v.fromIntegers(s.reg(x), from.bits, signed)
	case ir.OpFPToSI, ir.OpFPToUI:
		return from.toIntegers(s.reg(x), count, v.bits, signed)
	}
	return s.reg(x) // between pointers and integers
}
