package legalise

// Operations that move lanes.

import (
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

func (l *Legaliser) permute(x, y value, lanes int, source func(lane int) int) value {
	return intrinsic.Shuffle(&l.builder, x, y, lanes, source)
}

// slice returns some lanes of a legal vector, with junk for those past its end.
func (l *Legaliser) slice(x value, start, lanes int) value {
	t := l.Type(x)
	switch {
	case lanes == t.Lanes():
		return x
	case l.Op(x).IsConstant():
		return l.constantBits(x, ir.Vector(lanes, t.Elem()), start*t.Bits())
	}
	return l.permute(x, l.Undef(t), lanes, func(lane int) int {
		if start+lane >= t.Lanes() {
			return -1
		}
		return start + lane
	})
}

// lanesOf returns an aligned run of the lanes of a legal or chunked vector. If x is a join, and the run
// is in one side of it, it takes the run from there.
func (l *Legaliser) lanesOf(x value, start, lanes int) value {
	chunk := l.chunkLanes(l.Type(x))
	x, start = l.part(x, start/chunk), start%chunk
	for in := l.Insts[x]; in.Op == ir.OpShuffle && l.isJoin(in) && lanes < in.Type.Lanes(); in = l.Insts[x] {
		half := in.Type.Lanes() / 2
		x, start = l.Resolve(in.Args[start/half]), start%half
	}
	return l.slice(x, start, lanes)
}

// isJoin reports whether a shuffle puts its operands end to end.
func (l *Legaliser) isJoin(in ir.Inst) bool {
	for lane := range in.Type.Lanes() {
		if l.source(in, lane) != lane {
			return false
		}
	}
	return in.Type.Lanes() == 2*l.Type(in.Args[0]).Lanes()
}

// source returns the lane of a shuffle's operands that a lane of its result takes, or -1.
func (l *Legaliser) source(in ir.Inst, lane int) int {
	if lane >= in.Type.Lanes() {
		return -1
	}
	source := int(int32(l.Lane(in.Args[2], lane)))
	if source < 0 || l.isUndefined(in.Args[source/l.Type(in.Args[0]).Lanes()]) {
		return -1
	}
	return source
}

func (l *Legaliser) shuffle(in ir.Inst) value {
	x, y, t, from := in.Args[0], in.Args[1], in.Type, l.Type(in.Args[0])
	switch class := l.classify(t); {
	case l.anyOf(scalars, ir.Inst{Op: ir.OpFreeze, Type: t, Args: in.Args}):
	case class == mask:
		width := l.maskWidth(x, y)
		return l.compose(t, l.like(in, t.WithElem(ir.Int(width)), l.maskAs(x, width), l.maskAs(y, width)))
	case class == halves:
		return l.compose(t, l.like(in, intrinsic.IntsOf(t), l.part(x, 0), l.part(y, 0)))
	default:
		return l.shuffleChunks(in)
	}
	return l.fromLanes(t, func(lane int) value {
		source := l.source(in, lane)
		if source < 0 {
			return l.Undef(t.Elem())
		}
		return l.lane(in.Args[source/from.Lanes()], source%from.Lanes())
	})
}

// shuffleChunks makes each chunk of the result from two chunks of the operands at a time, blending
// their lanes with those that it has.
func (l *Legaliser) shuffleChunks(in ir.Inst) value {
	t, from := in.Type, l.Type(in.Args[0])
	inStep, outStep := l.chunkLanes(from), l.chunkLanes(t)
	perOperand := (from.Lanes() + inStep - 1) / inStep
	chunk := func(i int) value { return l.part(in.Args[i/perOperand], i%perOperand) }
	return l.assemble(t, outStep, func(start int) value {
		var used []int
		var ranks, offsets [32]int // of each lane's chunk in used, and of the lane in its chunk
		for lane := range outStep {
			ranks[lane] = -2
			if source := l.source(in, start+lane); source >= 0 {
				i := source/from.Lanes()*perOperand + source%from.Lanes()/inStep
				if !slices.Contains(used, i) {
					used = append(used, i)
				}
				ranks[lane], offsets[lane] = slices.Index(used, i), source%from.Lanes()%inStep
			}
		}
		result := l.Undef(ir.Vector(outStep, t.Elem()))
		for pair := 0; 2*pair < len(used); pair++ {
			first := chunk(used[2*pair])
			second := l.Undef(l.Type(first))
			if 2*pair+1 < len(used) {
				second = chunk(used[2*pair+1])
			}
			picked := l.permute(first, second, outStep, func(lane int) int {
				if ranks[lane]/2 != pair {
					return -1
				}
				return ranks[lane]%2*inStep + offsets[lane]
			})
			if pair > 0 {
				picked = l.permute(result, picked, outStep, func(lane int) int {
					if ranks[lane]/2 != pair {
						return lane
					}
					return outStep + lane
				})
			}
			result = picked
		}
		return result
	})
}

// isIdentity reports whether a shuffle gives its first operand.
func (l *Legaliser) isIdentity(in ir.Inst) bool {
	for lane := range in.Type.Lanes() {
		if source := l.source(in, lane); source >= 0 && source != lane {
			return false
		}
	}
	return in.Type == l.Type(in.Args[0])
}

// toHeld converts an element of a vector of class c to the element of the vector that holds it.
func (l *Legaliser) toHeld(c class, held ir.Type, element value) value {
	if c == mask {
		return l.Cast(ir.OpSExt, held.Elem(), element)
	}
	return l.Cast(ir.OpBitcast, held.Elem(), element)
}

func (l *Legaliser) splat(t ir.Type, x value) value {
	part, _ := l.layout(t)
	one := x
	switch class := l.classify(t); class {
	case mask, halves:
		one = l.Cast(ir.OpSplat, part, l.toHeld(class, part, x))
	case chunks:
		one = l.Cast(ir.OpSplat, part, x)
	}
	return l.composeEach(t, func(int, ir.Type) value { return one })
}

// constantIndex returns the lane that index names, if it is a constant. Any lane will do for one
// that is out of range, since the result is poison.
func (l *Legaliser) constantIndex(t ir.Type, index value) (int, bool) {
	if !l.Op(index).IsConstant() {
		return 0, t.Lanes() == 1
	}
	low := l.Inst(index).Bits()
	if l.Op(index) == ir.OpBlob {
		low = l.Inst(l.constantBits(index, ir.I64, 0)).Bits()
	}
	return int(min(low, uint64(t.Lanes()-1))), true
}

func (l *Legaliser) extractElement(x, index value) value {
	t := l.Type(x)
	lane, constant := l.constantIndex(t, index)
	switch class := l.classify(t); {
	case constant && l.Op(x).IsConstant():
		return l.constantBits(x, t.Elem(), lane*t.Bits())
	case class == mask:
		held := l.part(x, 0)
		return l.Cast(ir.OpTrunc, ir.I1, l.emit(ir.OpExtractElement, l.Type(held).Elem(), held, index))
	case class == halves:
		return l.Cast(ir.OpBitcast, t.Elem(), l.emit(ir.OpExtractElement, ir.I16, l.part(x, 0), index))
	case constant && class == scalars:
		return l.part(x, lane)
	case constant:
		return l.lane(l.part(x, lane/l.chunkLanes(t)), lane%l.chunkLanes(t))
	}
	parts, stride := l.parts(x), l.Module.SizeOf(t.Elem())
	size := l.Module.SizeOf(l.Type(parts[0]))
	slot := l.Slot(size*int64(len(parts)), 16)
	for i, part := range parts {
		l.Store(l.Offset(slot, int64(i)*size), part, min(size&-size, 16))
	}
	index = l.BinaryInt(ir.OpUMin, l.Resize(ir.OpZExt, ir.I64, index), int64(t.Lanes()-1))
	return l.Load(t.Elem(), l.Binary(ir.OpPtrAdd, slot, l.BinaryInt(ir.OpMul, index, stride)), 1)
}

func (l *Legaliser) insertElement(x, element, index value) value {
	t := l.Type(x)
	lane, constant := l.constantIndex(t, index)
	switch class := l.classify(t); {
	case class == mask || class == halves:
		held := l.part(x, 0)
		return l.compose(t, l.emit(ir.OpInsertElement, l.Type(held), held, l.toHeld(class, l.Type(held), element), index))
	case constant && class == scalars:
		return l.withChange(x, int64(lane), element)
	case constant:
		chunk, _ := l.layout(t)
		i, within := lane/chunk.Lanes(), l.Const(ir.I64, uint64(lane%chunk.Lanes()))
		return l.withChange(x, int64(i), l.emit(ir.OpInsertElement, chunk, l.part(x, i), element, within))
	}
	numbers := t.WithElem(ir.I32)
	if isLaneType(t.Elem()) && t.Bits() < 32 && t.Lanes() <= 256 {
		numbers = t
	}
	steps := intrinsic.Steps(&l.builder, numbers)
	chosen := l.Compare(ir.EQ, steps, l.Cast(ir.OpSplat, numbers, l.Resize(ir.OpZExt, numbers.Elem(), index)))
	return l.Select(chosen, l.Cast(ir.OpSplat, t, element), x)
}
