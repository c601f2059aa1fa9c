package lower

// Selection of the operations that move lanes: between scalars and vectors, and among vectors.

import (
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

var insertLane = byWidth{isa.Pinsrb, isa.Pinsrw, isa.Pinsrd, isa.Pinsrd}

// laneIndex returns a constant index into vector. One out of range gives poison, so any lane will do.
func (s *selector) laneIndex(index, vector ir.Value) int {
	return int(s.f.Inst(index).Bits() % uint64(s.f.Type(vector).Lanes()))
}

// inLowLane returns a vector register whose first lane is the scalar x.
func (s *selector) inLowLane(x ir.Value) isa.Reg {
	t := s.f.Type(x)
	if !t.IsWord() {
		return s.reg(x)
	}
	if from, ok := s.foldable(x, ir.OpExtractElement); ok {
		return s.laneToFront(from.Args[0], s.laneIndex(from.Args[1], from.Args[0]))
	}
	dst := s.temp(ir.Vector(2, ir.I64))
	s.emit(isa.MovToVector, sizeOf(t), dst, 0, s.rmWide(x, 4))
	return dst
}

func (s *selector) laneToFront(vector ir.Value, lane int) isa.Reg {
	v, r := s.lanesOf(s.f.Type(vector)), s.reg(vector)
	low := v.sized(16)
	return low.shuffleFrom(v.size, r, r, low.patternOf(1, func(int) int { return lane }))
}

func (s *selector) extractLane(dst isa.Reg, vector ir.Value, lane int) {
	t := s.f.Type(vector).Elem()
	v := s.lanesOf(s.f.Type(vector)).sized(16)
	op := v.pick(byWidth{isa.Pextrb, isa.Pextrw, isa.Pextrd, isa.Pextrd})
	switch {
	case !t.IsWord():
		s.define(dst, s.laneToFront(vector, lane))
	case op == 0 || lane%v.count() == 0:
		s.emit(isa.MovFromVector, sizeOf(t), dst, s.laneToFront(vector, lane), operand{})
	default:
		r := s.reg(vector)
		if lane >= v.count() {
			r = v.upperHalf(r)
		}
		if op == isa.Pextrw {
			s.emit(op, 4, dst, 0, direct(r))
		} else {
			s.emit(op, sizeOf(t), dst, r, operand{})
		}
		s.last().Imm = int64(lane % v.count())
	}
}

func (v lanes) splat(x ir.Value) isa.Reg {
	s, op := v.s, v.pick(broadcastLane)
	inMemory := s.isFoldableLoad(x)
	switch {
	case v.bits == 64 && v.size == 16 && v.has(cpu.SSE3) && (v.float || inMemory):
		op = isa.Movddup
	case v.bits >= 32 && (v.float && v.has(cpu.AVX2) || inMemory && v.has(cpu.AVX)):
		op = v.pick(byWidth{2: isa.Vbroadcastss, isa.Vbroadcastsd})
	case op == 0:
		r := s.inLowLane(x)
		return v.shuffle(r, r, v.pattern(func(int) int { return 0 }))
	}
	if inMemory {
		return v.emit(op, 0, s.rm(x), 0)
	}
	return v.unary(op, s.inLowLane(x))
}

// repeatedScalar returns the scalar that in puts in every lane, or zero.
func (s *selector) repeatedScalar(in *ir.Inst) ir.Value {
	if in.Op == ir.OpSplat {
		return in.Args[0]
	}
	if in.Op != ir.OpShuffle || s.f.Op(in.Args[0]) != ir.OpInsertElement {
		return 0
	}
	insert := s.f.Inst(in.Args[0])
	for lane := range in.Type.Lanes() {
		if from := int32(s.f.Lane(in.Args[2], lane)); from >= 0 && int(from) != s.laneIndex(insert.Args[2], in.Args[0]) {
			return 0
		}
	}
	return insert.Args[1]
}

func (v lanes) shuffleValues(in *ir.Inst) isa.Reg {
	s, inputs, mask := v.s, [2]ir.Value{in.Args[0], in.Args[1]}, in.Args[2]
	if scalar := s.repeatedScalar(in); scalar != 0 && s.hasOneUse(inputs[0]) {
		return v.splat(scalar)
	}
	count := s.f.Type(inputs[0]).Lanes()
	p := v.patternOf(in.Type.Lanes(), func(lane int) int {
		from := int(uint32(s.f.Lane(mask, lane)))
		if from >= 2*count || s.isUndefined(inputs[from/count]) {
			return anyLane
		}
		return from/count*second + from%count
	})
	if p.usesOnly(1) {
		inputs[0], p = inputs[1], p.swapped()
	}
	if p.usesOnly(0) {
		inputs[1] = inputs[0]
	}
	return v.shuffleFrom(s.lanesOf(s.f.Type(inputs[0])).size, s.reg(inputs[0]), s.reg(inputs[1]), p)
}

// insert builds a whole chain of insertions at once, if it leaves nothing of the vector it starts from.
func (v lanes) insert(in *ir.Inst) isa.Reg {
	s, count := v.s, in.Type.Lanes()
	var elements [32]ir.Value
	link, known := *in, 0
	for range count {
		if lane := s.laneIndex(link.Args[2], link.Args[0]); elements[lane] == 0 {
			elements[lane], known = link.Args[1], known+1
		}
		if known == count || s.isUndefined(link.Args[0]) {
			return v.assemble(elements[:count])
		}
		var ok bool
		if link, ok = s.foldable(link.Args[0], ir.OpInsertElement); !ok {
			break
		}
	}
	whole, lane, half := s.reg(in.Args[0]), s.laneIndex(in.Args[2], in.Args[0]), v.sized(16)
	switch {
	case v.size == 16:
		return v.insertOne(whole, in.Args[1], lane)
	case lane < half.count():
		return v.binaryImm(isa.Blendps, whole, half.insertOne(whole, in.Args[1], lane), 0x0f)
	}
	return v.join(whole, half.insertOne(v.upperHalf(whole), in.Args[1], lane-half.count()))
}

func (v lanes) insertOne(whole isa.Reg, element ir.Value, lane int) isa.Reg {
	s, t := v.s, v.s.f.Type(element)
	if op := v.pick(insertLane); op != 0 && t.IsWord() {
		dst := v.emit(op, whole, s.rm(element), lane)
		s.last().Size = sizeOf(t)
		return dst
	}
	return v.shuffle(whole, s.inLowLane(element), v.pattern(func(i int) int {
		if i == lane {
			return second
		}
		return i
	}))
}

// assemble joins scalars pairwise into a vector. It returns zero if all of them are absent.
func (v lanes) assemble(elements []ir.Value) isa.Reg {
	s, half := v.s, len(elements)/2
	if half == 0 {
		if elements[0] == 0 {
			return 0
		}
		return s.inLowLane(elements[0])
	}
	if v.bits < 32 && len(elements)*int(v.bits) <= 128 && v.pick(insertLane) != 0 && elements[0] != 0 {
		result := s.inLowLane(elements[0])
		for lane, element := range elements[1:] {
			if element != 0 {
				result = v.sized(16).insertOne(result, element, lane+1)
			}
		}
		return result
	}
	low, partBits := v.assemble(elements[:half]), half*int(v.bits)
	if partBits == 64 && half == 1 && low != 0 && elements[1] != 0 && s.isFoldableLoad(elements[1]) {
		return v.sized(16).emit(isa.Movhps, low, s.rm(elements[1]), 0)
	}
	high := v.assemble(elements[half:])
	if high == 0 {
		return low
	}
	if low == 0 {
		low = high
	}
	if partBits == 128 {
		return v.join(low, high)
	}
	parts := lanes{s, 16, uint8(partBits), v.float}
	return parts.binary(parts.unpacking(parts.pattern(func(lane int) int { return lane%2*second + lane/2 }), second), low, high)
}
