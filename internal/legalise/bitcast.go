package legalise

// A bitcast that is not between vectors of the same chunks goes through an integer, or through
// memory if it is long.

import (
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// reinterpret gives x's bits the type to, and takes pointers too.
func (l *Legaliser) reinterpret(to ir.Type, x value) value {
	switch from := l.Type(x); {
	case from == to:
		return x
	case from.Kind() == ir.KindPtr:
		return l.reinterpret(to, l.Cast(ir.OpPtrToInt, intrinsic.IntsOf(from), x))
	case to.Kind() == ir.KindPtr:
		return l.Cast(ir.OpIntToPtr, to, l.reinterpret(intrinsic.IntsOf(to), x))
	}
	return l.Cast(ir.OpBitcast, to, x)
}

func (l *Legaliser) inVectorRegisters(t ir.Type) bool { return t.Lanes() > 1 && isLaneType(t.Elem()) }

func (l *Legaliser) bitcast(to ir.Type, x value) value {
	from := l.Type(x)
	switch {
	case from == to:
		return x
	case l.classify(from) == halves:
		return l.reinterpret(to, l.part(x, 0))
	case l.classify(to) == halves:
		return l.compose(to, l.reinterpret(intrinsic.IntsOf(to), x))
	case from.Lanes() == 1:
		return l.reinterpret(to, l.part(x, 0))
	case to.Lanes() == 1:
		return l.compose(to, l.reinterpret(to.Elem(), x))
	case l.inVectorRegisters(from) && l.inVectorRegisters(to):
		return l.composeEach(to, func(i int, chunk ir.Type) value { return l.reinterpret(chunk, l.part(x, i)) })
	case l.classify(from) == scalars && from.Lanes() == to.Lanes(), l.classify(to) == scalars && from.Lanes() == to.Lanes():
		return l.byLane(ir.Inst{Op: ir.OpBitcast, Type: to, Args: [3]value{x}})
	case to.TotalBits() > 1024 && (!to.IsInt() && !from.IsInt() || l.classify(to) == scalars || l.classify(from) == scalars):
		return l.Load(to, l.spill(x), 16)
	case to.IsInt():
		return l.toInteger(to, x)
	case from.IsInt():
		return l.fromInteger(to, x)
	}
	return l.reinterpret(to, l.reinterpret(ir.Int(to.TotalBits()), x))
}

// wordsOf returns the type of the chunks of t when they are read as limbs.
func (l *Legaliser) wordsOf(t ir.Type) ir.Type {
	chunk, _ := l.layout(t)
	if chunk.TotalBits() > 64 {
		return ir.Vector(chunk.TotalBits()/64, ir.I64)
	}
	return ir.Int(chunk.TotalBits())
}

func (l *Legaliser) toInteger(to ir.Type, x value) value {
	from := l.Type(x)
	switch {
	case l.classify(from) == mask:
		return l.maskToBits(x)
	case l.classify(from) == scalars:
		return l.packLanes(l.parts(x))
	case isRare(from):
		x, from = l.Cast(ir.OpBitcast, carrier(from), x), carrier(from)
	}
	words, chunks := l.wordsOf(from), l.parts(x)
	for i, chunk := range chunks {
		chunks[i] = l.reinterpret(words, chunk)
	}
	if !words.IsVector() {
		return l.narrowTo(to, chunks[0])
	}
	return l.narrowTo(to, l.composeEach(l.container(to), func(i int, _ ir.Type) value {
		return l.lane(chunks[i/words.Lanes()], i%words.Lanes())
	}))
}

func (l *Legaliser) fromInteger(to ir.Type, x value) value {
	switch {
	case l.classify(to) == mask:
		return l.bitsToMask(to, x)
	case l.classify(to) == scalars:
		return l.composeEach(to, func(lane int, elem ir.Type) value { return l.unpackLane(x, elem, lane) })
	case isRare(to):
		return l.Cast(ir.OpBitcast, to, l.fromInteger(carrier(to), x))
	}
	words, limbs := l.wordsOf(to), l.parts(l.extend(anyExtend, l.container(l.Type(x)), x))
	return l.composeEach(to, func(i int, chunk ir.Type) value {
		return l.reinterpret(chunk, intrinsic.ByLane(&l.builder, words, func(lane int) value {
			return limbs[min(i*words.Lanes()+lane, len(limbs)-1)]
		}))
	})
}

// packLanes puts scalars side by side in one integer. A single one stays as it is.
func (l *Legaliser) packLanes(lanes []value) value {
	if len(lanes) == 1 {
		return lanes[0]
	}
	halves := [...]value{l.packLanes(lanes[:len(lanes)/2]), l.packLanes(lanes[len(lanes)/2:])}
	t := l.intType(len(lanes) * l.Type(lanes[0]).Bits())
	low, high := l.reinterpret(intrinsic.IntsOf(l.Type(halves[0])), halves[0]), l.reinterpret(intrinsic.IntsOf(l.Type(halves[1])), halves[1])
	return l.Binary(ir.OpOr, l.Cast(ir.OpZExt, t, low), l.BinaryInt(ir.OpShl, l.Cast(ir.OpZExt, t, high), int64(l.Type(low).Bits())))
}

func (l *Legaliser) unpackLane(packed value, elem ir.Type, lane int) value {
	return l.reinterpret(elem, l.Resize(ir.OpZExt, intrinsic.IntsOf(elem), l.BinaryInt(ir.OpLShr, packed, int64(lane*elem.Bits()))))
}
