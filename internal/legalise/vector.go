package legalise

// Lanewise operations on vectors. Masks become integer vectors first. Then a vector that is too wide
// is split, and an operation that the selector lacks is built from others, by halves or lane by lane.

import (
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
)

// anyOf reports whether in's result or one of its operands is of class c.
func (l *Legaliser) anyOf(c class, in ir.Inst) bool {
	found := l.classify(in.Type) == c
	for _, arg := range l.operands(in) {
		found = found || l.classify(l.Type(arg)) == c
	}
	return found
}

// widest returns the width of the widest lanes among in's result and operands.
func (l *Legaliser) widest(in ir.Inst) int {
	width := in.Type.Bits()
	for _, arg := range l.operands(in) {
		if l.Type(arg).IsVector() {
			width = max(width, l.Type(arg).Bits())
		}
	}
	return width
}

func (l *Legaliser) vectorOperation(in ir.Inst) value {
	switch {
	case l.anyOf(scalars, in), in.Op == ir.OpFRem, in.Op.IsDivision() && l.Op(in.Args[1]) != ir.OpConst:
		return l.byLane(in)
	case l.classify(in.Type) == halves:
		return l.compose(in.Type, l.Select(in.Args[0], l.part(in.Args[1], 0), l.part(in.Args[2], 0)))
	case l.anyOf(mask, in):
		return l.maskOperation(in)
	case l.anyOf(chunks, in):
		if resized := l.resizeChunks(in); resized != 0 {
			return resized
		}
		return l.inSlices(in, l.registerBits)
	}
	wide := l.widest(in)*in.Type.Lanes() > 128
	if !wide || l.features.Has(cpu.AVX2) {
		if other := l.fromOtherVectorOperations(in); other != 0 {
			return other
		}
	}
	if wide {
		return l.inSlices(in, 128)
	}
	return l.byLane(in)
}

// inSlices does a lanewise operation on as many lanes at a time as fit in the given width.
func (l *Legaliser) inSlices(in ir.Inst, width int) value {
	t, args, sliced := in.Type, l.operands(in), l.operands(in)
	step := min(powerOfTwoAbove(t.Lanes()), width/l.widest(in))
	return l.assemble(t, step, func(start int) value {
		for i, arg := range args {
			if l.Type(arg).IsVector() {
				sliced[i] = l.lanesOf(arg, start, step)
			}
		}
		result := l.like(in, ir.Vector(step, t.Elem()), sliced...)
		l.Inst(result).Flags = in.Flags
		return result
	})
}

// assemble builds a vector from runs of step lanes, which are no longer than its chunks.
func (l *Legaliser) assemble(t ir.Type, step int, run func(start int) value) value {
	var join func(start, lanes int) value
	join = func(start, lanes int) value {
		switch half := lanes / 2; {
		case lanes == step:
			return run(start)
		case start+half >= t.Lanes():
			return l.slice(join(start, half), 0, lanes)
		default:
			return l.permute(join(start, half), join(start+half, half), lanes, func(lane int) int { return lane })
		}
	}
	return l.composeEach(t, func(i int, chunk ir.Type) value { return join(i*chunk.Lanes(), chunk.Lanes()) })
}

// byLane does a lanewise operation on scalars.
func (l *Legaliser) byLane(in ir.Inst) value {
	t, args, lanes := in.Type, l.operands(in), l.operands(in)
	element := func(lane int) value {
		for i, arg := range args {
			lanes[i] = l.lane(arg, lane)
		}
		switch in.Op {
		case ir.OpICmp, ir.OpFCmp:
			return l.Resize(ir.OpSExt, t.Elem(), l.like(in, ir.I1, lanes...))
		case ir.OpSelect:
			lanes[0] = l.Resize(ir.OpZExt, ir.I1, lanes[0])
		}
		return l.like(in, t.Elem(), lanes...)
	}
	return l.fromLanes(t, element)
}

// fromLanes builds a vector of any type from its lanes, in time that is linear in their number.
func (l *Legaliser) fromLanes(t ir.Type, element func(lane int) value) value {
	return l.composeEach(t, func(i int, part ir.Type) value {
		switch l.classify(t) {
		case scalars:
			return element(i)
		case mask:
			return l.fromLanes(part, func(lane int) value { return l.Cast(ir.OpSExt, part.Elem(), element(lane)) })
		case halves:
			return l.fromLanes(part, func(lane int) value { return l.Cast(ir.OpBitcast, ir.I16, element(lane)) })
		}
		chunk, first := l.Undef(part), i*part.Lanes()
		for lane := range min(part.Lanes(), t.Lanes()-first) {
			chunk = l.emit(ir.OpInsertElement, part, chunk, element(first+lane), l.Const(ir.I64, uint64(lane)))
		}
		return chunk
	})
}

// fromOtherVectorOperations builds an operation on legal vectors from others, or returns zero.
func (l *Legaliser) fromOtherVectorOperations(in ir.Inst) value {
	x, t := in.Args[0], in.Type
	switch in.Op {
	case ir.OpCttz:
		return l.Unary(ir.OpCtpop, l.Binary(ir.OpAnd, l.BinaryInt(ir.OpXor, x, -1), l.BinaryInt(ir.OpSub, x, 1)))
	case ir.OpCtlz:
		for shift := 1; shift < t.Bits(); shift *= 2 {
			x = l.Binary(ir.OpOr, x, l.BinaryInt(ir.OpLShr, x, int64(shift)))
		}
		return l.Unary(ir.OpCtpop, l.BinaryInt(ir.OpXor, x, -1))
	case ir.OpFshl, ir.OpFshr:
		return l.fromSimpler(in)
	case ir.OpPtrToInt, ir.OpIntToPtr:
		return l.integerCast(in.Op, t, x)
	}
	return 0
}
