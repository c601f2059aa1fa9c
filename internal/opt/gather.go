package opt

// Byte swaps and wide loads that the source spells out with shifts, masks and single bytes. Each
// byte of an integer is traced to where it comes from; if they are one value's or neighbours in
// memory, in order or in reverse, a swap or one load gives the same.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

// A tracedByte is a byte of a value or, if load is set, of the memory at that value. Zero is zeros.
type tracedByte struct {
	value, load ir.Value
	offset      int64
}

type byteTracer struct {
	f     *ir.Func
	root  ir.Value
	steps int // left
}

const maxTraceSteps = 72

func (s *simplifier) gatherBytes(v ir.Value) bool {
	f := s.f
	in, t := f.Inst(v), f.Type(v)
	if t != ir.I16 && t != ir.I32 && t != ir.I64 || !mayMoveBytes(f, in.Args[0]) && in.Op != ir.OpFshl || !mayMoveBytes(f, in.Args[1]) && in.Op != ir.OpFshl {
		return false
	}
	tracer := byteTracer{f, v, maxTraceSteps}
	bytes, size := tracer.trace(v, rules.MaxByteDepth), 0
	for size < 8 && bytes[size].value != 0 {
		size++
	}
	if size < 2 || size&(size-1) != 0 || tracer.steps < 0 || bytes[0].value == v {
		return false
	}
	first, swapped := bytes[0], bytes[1].offset < bytes[0].offset
	if swapped {
		first = bytes[size-1]
	}
	for i, b := range bytes {
		want := tracedByte{first.value, b.load, first.offset + int64(i)}
		if swapped {
			want.offset = first.offset + int64(size-1-i)
		}
		if i < size && (b != want || (b.load == 0) != (first.load == 0)) || i >= size && b.value != 0 {
			return false
		}
	}
	narrow, w := ir.Int(8*size), first.value
	switch {
	case first.load != 0:
		next := tracer.earliestLoad(bytes[:size], first.offset)
		if next == 0 {
			return false
		}
		w = s.insertLoad(next, first.load, s.addressBefore(next, first.value, first.offset), 0, size)
	case first.offset != 0 || !swapped && f.Type(w) != t || f.Op(w).IsConstant():
		return false
	case f.Type(w) != narrow:
		w = s.insertPure(v, ir.OpTrunc, narrow, w)
	}
	if swapped {
		w = s.insertPure(v, ir.OpBswap, narrow, w)
	}
	if narrow != t {
		w = s.insertPure(v, ir.OpZExt, t, w)
	}
	s.note(proof.Shuffled, v, w)
	return s.replace(v, w)
}

// mayMoveBytes is a quick test that rules out most operands.
func mayMoveBytes(f *ir.Func, v ir.Value) bool {
	kind, _ := rules.MovesBytes(f, v)
	return kind == rules.PicksBytes || f.Op(v) == ir.OpOr
}

func (t *byteTracer) trace(v ir.Value, depth int) (bytes [8]tracedByte) {
	f, in := t.f, t.f.Inst(v)
	size, leaf := in.Type.Bits()/8, tracedByte{value: v}
	if t.steps--; depth == 0 {
		t.steps = -1
	}
	switch kind, constant := rules.MovesBytes(f, v); {
	case t.steps < 0:
	case in.Op == ir.OpLoad && in.Flags.IsPlainAccess() && t.distance(v) < rules.MaxByteDistance:
		leaf.load = v
		leaf.value, leaf.offset = rules.SplitOffset(f, in.Args[0])
	case kind == rules.PicksBytes:
		operand := t.trace(f.Resolve(in.Args[0]), depth-1)
		for i := range size {
			if from := rules.SourceByte(in, constant, i); from >= 0 {
				bytes[i] = operand[from]
			}
		}
		return bytes
	case kind == rules.JoinsBytes && (in.Op == ir.OpOr || mayMoveBytes(f, f.Resolve(in.Args[0])) || mayMoveBytes(f, f.Resolve(in.Args[1]))):
		x, y, i := t.trace(f.Resolve(in.Args[0]), depth-1), t.trace(f.Resolve(in.Args[1]), depth-1), 0
		for ; i < size && (x[i].value == 0 || y[i].value == 0); i++ {
			if x[i].value == 0 {
				x[i] = y[i]
			}
		}
		if i == size {
			return x
		}
	}
	for i := range size {
		bytes[i] = tracedByte{leaf.value, leaf.load, leaf.offset + int64(i)}
	}
	return bytes
}

// distance counts the instructions between a load and the root, up to the limit, which it also
// returns if one of them may write.
func (t *byteTracer) distance(load ir.Value) int {
	f, n := t.f, 0
	for v := f.Next(load); v != t.root; v, n = f.Next(v), n+1 {
		if in := f.Inst(v); n == rules.MaxByteDistance || !in.Op.IsPure() && (in.Op != ir.OpLoad || !in.Flags.IsPlainAccess()) {
			return rules.MaxByteDistance
		}
	}
	return n
}

// earliestLoad returns the first of the loads of bytes, which start at offset. It returns zero unless
// they are all within those bytes, not already one load in order, and near enough to leave room for new instructions.
func (t *byteTracer) earliestLoad(bytes []tracedByte, offset int64) (earliest ir.Value) {
	const room = 4
	farthest := -1
	for _, b := range bytes {
		_, start := rules.SplitOffset(t.f, t.f.Inst(b.load).Args[0])
		size, distance := t.f.Type(b.load).Bits()/8, t.distance(b.load)
		if start < offset || start+int64(size) > offset+int64(len(bytes)) || distance >= rules.MaxByteDistance-room {
			return 0
		}
		if size == len(bytes) && bytes[0].offset == offset {
			return 0
		}
		if distance > farthest {
			earliest, farthest = b.load, distance
		}
	}
	return earliest
}
