package legalise

// A value of an illegal type is a constant or a composite. A composite is an OpInvalid with a type,
// in no block, whose Args locate its parts in the Legaliser's pool. A part may be a composite too.

import (
	"math/bits"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// A class says what the parts of a type are.
type class uint8

const (
	whole     class = iota // none: the type is legal
	aggregate              // its members: see aggregate.go
	oddInt                 // one integer of 32 bits or of a multiple of 64, with junk in the upper bits
	wideInt                // 64-bit limbs, the lowest first
	scalars                // the lanes of a vector whose elements no register holds, or that has only one
	mask                   // for a vector of i1, one vector of wider integers that are 0 or -1
	halves                 // for a vector of f16 or bf16, one vector of i16
	chunks                 // legal vectors of one type, with junk in the lanes past the end
)

// maxBits is the widest integer whose container is still a type.
const maxBits = ir.MaxIntBits &^ 63

func (l *Legaliser) classify(t ir.Type) class {
	elem, lanes := t.Elem(), t.Lanes()
	switch {
	case t.IsAggregate():
		return aggregate
	case lanes == 0 && (t.Kind() != ir.KindInt || t == ir.I1 || isLaneType(t)):
		return whole
	case lanes == 0 && t.Bits()%64 == 0:
		return wideInt
	case lanes == 0:
		return oddInt
	case lanes == 1:
		return scalars
	case elem == ir.I1:
		return mask
	case isHalf(elem):
		return halves
	case !isLaneType(elem):
		return scalars
	case l.chunkLanes(t) == lanes:
		return whole
	}
	return chunks
}

func isLaneType(t ir.Type) bool { return t <= ir.F64 && commonTypes[t]&(setInts|setPtr|setFloat) != 0 }

func powerOfTwoAbove(n int) int { return 1 << bits.Len(uint(n-1)) }

// chunkLanes returns the length of the legal vectors that hold t.
func (l *Legaliser) chunkLanes(t ir.Type) int {
	return min(powerOfTwoAbove(t.Lanes()), l.registerBits/t.Bits())
}

func (l *Legaliser) intType(bits int) ir.Type {
	if bits > maxBits {
		l.refuse("an operation that needs integers of more than %d bits", maxBits)
	}
	return ir.Int(bits)
}

// container returns the type that holds an odd integer, and any other type itself.
func (l *Legaliser) container(t ir.Type) ir.Type {
	switch {
	case l.classify(t) != oddInt:
		return t
	case t.Bits() < 32:
		return ir.I32
	}
	return l.intType((t.Bits() + 63) &^ 63)
}

// layout returns the type and number of the parts of a scalar or vector. A mask's width is only the default.
func (l *Legaliser) layout(t ir.Type) (ir.Type, int) {
	switch l.classify(t) {
	case oddInt:
		return l.container(t), 1
	case wideInt:
		return ir.I64, t.Bits() / 64
	case scalars:
		return t.Elem(), t.Lanes()
	case mask:
		return t.WithElem(ir.Int(max(8, 128/powerOfTwoAbove(t.Lanes())))), 1
	case halves:
		return intrinsic.IntsOf(t), 1
	case chunks:
		lanes := l.chunkLanes(t)
		return ir.Vector(lanes, t.Elem()), (t.Lanes() + lanes - 1) / lanes
	}
	return t, 1
}

// fresh returns room for n values, which lasts until the function is done.
func (l *Legaliser) fresh(n int) []value {
	start := len(l.pool)
	l.pool = append(l.pool, make([]value, n)...)
	return l.pool[start : start+n : start+n]
}

func (l *Legaliser) copyOf(values []value) []value {
	copied := l.fresh(len(values))
	copy(copied, values)
	return copied
}

// compose returns the value of type t that has the given parts. A legal type is its own one part.
func (l *Legaliser) compose(t ir.Type, parts ...value) value {
	if l.isLegalType(t) {
		return parts[0]
	}
	start := len(l.pool)
	l.pool = append(l.pool, parts...)
	return l.newComposite(t, value(start), 0)
}

func (l *Legaliser) newComposite(t ir.Type, base, root value) value {
	l.hasComposites = true
	return l.NewValue(ir.Inst{Type: t, Args: [3]value{base, root}}, 0)
}

// composeEach is compose for parts that a function makes, given their type.
func (l *Legaliser) composeEach(t ir.Type, part func(i int, t ir.Type) value) value {
	partType, n := l.layout(t)
	parts := l.fresh(n)
	for i := range parts {
		parts[i] = part(i, partType)
	}
	return l.compose(t, parts...)
}

// parts returns a copy of all the parts of x.
func (l *Legaliser) parts(x value) []value {
	_, n := l.layout(l.Type(x))
	parts := l.fresh(n)
	for i := range parts {
		parts[i] = l.part(x, i)
	}
	return parts
}

// part returns one part of a scalar or vector that the walk has passed.
func (l *Legaliser) part(x value, i int) value {
	x, changed := l.change(x, int64(i))
	in := l.Insts[x]
	switch {
	case changed != 0:
		return changed
	case l.isLegalType(in.Type):
		return x
	case in.Op == ir.OpInvalid:
		return l.Resolve(l.pool[int(in.Args[0])+i])
	}
	t, _ := l.layout(in.Type)
	if l.classify(in.Type) == mask {
		return l.maskAs(x, t.Bits())
	}
	return l.constantBits(x, t, i*t.TotalBits())
}

// constantBits returns the constant of type t that starts at the given bit of x, with zeros past its end.
// If x has the same value in every lane, t must be made of whole lanes.
func (l *Legaliser) constantBits(x value, t ir.Type, start int) value {
	switch in := l.Inst(x); in.Op {
	case ir.OpUndef, ir.OpPoison:
		return l.Undef(t)
	case ir.OpConst:
		return l.Const(t, in.Bits())
	}
	var buffer [32]byte
	source, data := l.Blob(x)[start/8:], buffer[:0]
	for i := range int(l.Module.StoreSize(t)) {
		var window [2]byte
		copy(window[:], source[min(i, len(source)):])
		data = append(data, window[0]>>(start%8)|window[1]<<(8-start%8))
	}
	if !t.IsAggregate() && t.TotalBits()%8 != 0 {
		data[len(data)-1] &= 1<<(t.TotalBits()%8) - 1
	}
	return l.ConstBytes(t, data)
}

func (l *Legaliser) isUndefined(x value) bool { return l.Op(x) == ir.OpUndef || l.Op(x) == ir.OpPoison }

// moveParts does a freeze, or a select on one condition, for each part.
func (l *Legaliser) moveParts(in ir.Inst) value {
	move := func(x, y value) value {
		if in.Op == ir.OpFreeze {
			return l.Unary(ir.OpFreeze, x)
		}
		return l.Select(in.Args[0], x, y)
	}
	x, y := in.Args[0], in.Args[0]
	if in.Op == ir.OpSelect {
		x, y = in.Args[1], in.Args[2]
	}
	switch l.classify(in.Type) {
	case aggregate:
		if l.isLarge(in.Type) {
			return l.inMemory(in.Type, move(l.spill(x), l.spill(y)))
		}
		return l.composeMembers(in.Type, func(i int64, _ ir.Type, _ int64) value { return move(l.member(x, i), l.member(y, i)) })
	case mask:
		width := l.maskWidth(x, y)
		moved := move(l.maskAs(x, width), l.maskAs(y, width))
		if in.Op == ir.OpFreeze {
			return l.compareInt(ir.SLT, moved, 0) // a poison lane need not be 0 or -1
		}
		return l.compose(in.Type, moved)
	}
	return l.composeEach(in.Type, func(i int, _ ir.Type) value { return move(l.part(x, i), l.part(y, i)) })
}
