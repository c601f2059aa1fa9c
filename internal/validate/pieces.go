package validate

// proof.Bytes. Some slots become disjoint pieces, and some accesses become runs of instructions, the
// last of which keeps the id. The old access and its run are both executed on symbolic bytes, with an
// address in a piece read as one in its slot. They must give the same bytes and write the same bytes
// to the same places, and the run may read only what the access did. Nothing else may use a split slot.
// A load through a select may also become a select of two loads, if neither can fault.

import (
	"maps"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

var _ = register(proof.Bytes, func(c *checker) { c.inLockstep(checkPieces) })

const (
	maxSymbolicBytes = 1024
	maxChoiceDepth   = 4
)

// A cell is a byte of memory: an offset from a pointer.
type cell struct {
	base   ir.Value
	offset int64
}

// A symbolicByte is a constant, a byte of a value, the old content of a cell, or padding.
type symbolicByte struct {
	kind byteKind
	cell // for a constant, the offset is the byte
}

type byteKind uint8

const (
	constantByte byteKind = iota
	valueByte
	memoryByte
	paddingByte
)

// A byteMachine runs straight-line code on symbolic bytes.
type byteMachine struct {
	lockstep
	f      *ir.Func
	pieces map[ir.Value]cell // where each new slot starts in its old one
	values map[ir.Value][]symbolicByte
	read   map[cell]bool
	wrote  map[cell]symbolicByte
}

func checkPieces(l lockstep) {
	old, f := l.Before, l.After
	pieces, piecesOf := map[ir.Value]cell{}, map[ir.Value][]ir.Value{}
	l.factsOf(proof.Piece, func(fact *proof.Fact) {
		slot, piece, start := fact.Values[0], fact.Values[1], int64(0)
		if earlier := piecesOf[slot]; len(earlier) > 0 {
			last := earlier[len(earlier)-1]
			start = pieces[last].offset + rules.ObjectSize(f, last)
		}
		if _, taken := pieces[piece]; taken || !l.isNew(piece) || f.Op(piece) != ir.OpAlloca || old.Op(slot) != ir.OpAlloca || f.Op(slot) == ir.OpAlloca || fact.Numbers[0] < start {
			l.failValue(piece, "it is a new slot for bytes of a removed one that no other piece has")
		}
		pieces[piece], piecesOf[slot] = cell{slot, fact.Numbers[0]}, append(piecesOf[slot], piece)
	})
	machine := func(f *ir.Func) *byteMachine {
		return &byteMachine{l, f, pieces, map[ir.Value][]symbolicByte{}, map[cell]bool{}, map[cell]symbolicByte{}}
	}
	before, after := machine(old), machine(f)
	for _, b := range l.beforeGraph().order {
		x := l.pastNewSlots(f.First(b))
		for v := old.First(b); v != 0; v = old.Next(v) {
			switch in := old.Inst(v); {
			case in.Op == ir.OpAlloca && f.Op(v) != ir.OpAlloca, in.Op == ir.OpPtrAdd && l.to[in.Args[0]] == 0 && old.Op(in.Args[1]) == ir.OpConst:
				l.to[v] = 0
			case isLifetimeMarker(in.Op) && l.to[in.Args[0]] == 0:
				for _, piece := range piecesOf[in.Args[0]] {
					if *f.Inst(x) != (ir.Inst{Op: in.Op, Args: [3]ir.Value{piece}}) {
						l.failValue(v, "each piece has the slot's lifetime")
					}
					x = f.Next(x)
				}
			case in.Op == ir.OpLoad && f.Op(v) == ir.OpSelect:
				l.requireLoadsOfChoices(v, x)
				x = f.Next(v)
			case in.Op >= ir.OpLoad && in.Op <= ir.OpMemset && (x != v || *in != *f.Inst(x)):
				compareRuns(before, after, v, x)
				x = f.Next(v)
			default:
				x = l.requireKept(v, x)
			}
		}
		l.requireFrame(b)
	}
}

// requireLoadsOfChoices checks the two loads from x on, and the select v that follows them.
func (l lockstep) requireLoadsOfChoices(v, x ir.Value) {
	old, f, load := l.Before, l.After, l.Before.Inst(v)
	choice, now := old.Inst(load.Args[0]), f.Inst(v)
	fits := choice.Op == ir.OpSelect && load.Flags.IsPlainAccess() && now.Flags == 0 && l.stands(choice.Args[0], now.Args[0])
	for i := 1; i <= 2; i, x = i+1, f.Next(x) {
		fits = fits && l.isNew(x) && now.Args[i] == x && l.stands(choice.Args[i], f.Inst(x).Args[0]) &&
			sameOperation(*f.Inst(x), ir.Inst{Op: ir.OpLoad, Type: load.Type, Aux: load.Aux}) && canRead(old, choice.Args[i], v, maxChoiceDepth)
	}
	if !fits || x != v {
		l.failValue(v, "it chooses between two loads that cannot fault, as it did between their addresses")
	}
}

// canRead reports whether a load like at, in its place, can go through pointer.
func canRead(f *ir.Func, pointer, at ir.Value, depth int) bool {
	if in := f.Inst(pointer); in.Op == ir.OpSelect && depth > 0 && canRead(f, in.Args[1], at, depth-1) && canRead(f, in.Args[2], at, depth-1) {
		return true
	}
	size := f.Module.StoreSize(f.Type(at))
	if base, offset := rules.SplitOffset(f, pointer); 0 <= offset && offset <= rules.Dereferenceable(f, base)-size {
		return true
	}
	for v := f.Prev(at); v != 0 && f.Op(v) != ir.OpCall && f.Op(v) != ir.OpStackRestore && !rules.MayStop(f, v); v = f.Prev(v) {
		if in := f.Inst(v); in.Op == ir.OpLoad && in.Args[0] == pointer && f.Module.StoreSize(in.Type) >= size {
			return true
		}
	}
	return false
}

// compareRuns checks that the instructions of After from first to v do what v did.
func compareRuns(before, after *byteMachine, v, first ir.Value) {
	in := *before.f.Inst(v)
	for _, m := range []*byteMachine{before, after} {
		clear(m.values)
		clear(m.read)
		clear(m.wrote)
	}
	before.run(v)
	before.need(v, in.Flags.IsPlainAccess(), "the access that is cut up is plain")
	if in.Op == ir.OpMemmove {
		to, from := before.locate(in.Args[0]).base, before.locate(in.Args[1]).base
		before.need(v, to != from && (before.to[to] == 0 || before.to[from] == 0), "the two sides of the move are apart")
	}
	for x := first; ; x = after.f.Next(x) {
		after.need(v, x == v || after.isNew(x) && after.f.Inst(x).Flags == 0, "a run of new, plain instructions leads up to it")
		after.run(x)
		after.requirePromisesOf(before, v, x)
		if x == v {
			break
		}
	}
	refines := func(old, now symbolicByte) bool { return old == now || old.kind == paddingByte }
	after.need(v, in.Type == after.f.Type(v) && after.f.Inst(v).Flags == 0 && slices.EqualFunc(before.values[v], after.values[v], refines), "it gives the same bytes")
	maps.DeleteFunc(before.wrote, func(_ cell, b symbolicByte) bool { return b.kind == paddingByte })
	after.need(v, maps.Equal(before.wrote, after.wrote), "it writes the same bytes to the same places")
	for at := range after.read {
		after.need(v, before.read[at] || before.to[at.base] == 0, "it reads only what it did")
	}
}

func (m *byteMachine) need(v ir.Value, holds bool, assertion string) {
	if !holds {
		m.failValue(v, "%s", assertion)
	}
}

// requirePromisesOf checks that x claims no alignment or alias annotation that v did not.
func (m *byteMachine) requirePromisesOf(before *byteMachine, v, x ir.Value) {
	in, old := m.f.Inst(x), before.f.Inst(v)
	if in.Op < ir.OpLoad || in.Op > ir.OpMemset {
		return
	}
	m.need(x, (in.Aux == 0 || in.Aux == old.Aux) && (in.Mode == 0 || in.Op <= ir.OpStore), "it promises no more than the old access")
	at := m.locate(in.Args[0])
	m.need(x, in.Mode == 0 || m.to[at.base] != 0 && slices.ContainsFunc(before.f.Args(v), func(pointer ir.Value) bool {
		start := before.locate(pointer)
		return start.base == at.base && in.Mode <= min(old.Mode, ir.AlignMode(at.offset-start.offset))
	}), "its alignment follows from the old access's")
}

func (m *byteMachine) locate(pointer ir.Value) (at cell) {
	for in := m.f.Inst(pointer); in.Op == ir.OpPtrAdd && m.f.Op(in.Args[1]) == ir.OpConst; in = m.f.Inst(pointer) {
		pointer, at.offset = in.Args[0], at.offset+m.f.Inst(in.Args[1]).Int()
	}
	at.base = pointer
	return at
}

// cells returns the bytes that an access touches, as Before names them.
func (m *byteMachine) cells(pointer ir.Value, length int64) []cell {
	at := m.locate(pointer)
	if piece, found := m.pieces[at.base]; found {
		m.need(pointer, at.offset >= 0 && at.offset+length <= rules.ObjectSize(m.f, at.base), "the access lies within its piece")
		at = cell{piece.base, piece.offset + at.offset}
	}
	m.need(pointer, length >= 0 && length <= maxSymbolicBytes && m.isShared(at.base), "the access is short and has an old base")
	cells := make([]cell, length)
	for i := range cells {
		cells[i] = cell{at.base, at.offset + int64(i)}
	}
	return cells
}

// isShared reports whether an id is not one that means different things on the two sides.
func (m *byteMachine) isShared(v ir.Value) bool {
	return !m.isNew(v) && (!m.Before.Op(v).IsConstant() && !m.After.Op(v).IsConstant() || sameConstant(m.Before, v, m.After, v))
}

func (m *byteMachine) load(pointer ir.Value, length int64) (bytes []symbolicByte) {
	for _, at := range m.cells(pointer, length) {
		b, written := m.wrote[at]
		if !written {
			b, m.read[at] = symbolicByte{memoryByte, at}, true
		}
		bytes = append(bytes, b)
	}
	return bytes
}

func (m *byteMachine) store(pointer ir.Value, bytes []symbolicByte) {
	for i, at := range m.cells(pointer, int64(len(bytes))) {
		m.wrote[at] = bytes[i]
	}
}

func (m *byteMachine) size(v ir.Value) int64 {
	t := m.f.Type(v)
	size := m.f.Module.StoreSize(t)
	m.need(v, size <= maxSymbolicBytes && (t.IsAggregate() || t.Bits()%8 == 0), "the value is a few whole bytes")
	return size
}

// operand returns a copy of the bytes of v.
func (m *byteMachine) operand(v ir.Value) []symbolicByte {
	if bytes, found := m.values[v]; found {
		return slices.Clone(bytes)
	}
	bytes := make([]symbolicByte, m.size(v))
	if op := m.f.Op(v); op == ir.OpConst || op == ir.OpBlob {
		for i, b := range m.f.Bytes(v) {
			bytes[i].offset = int64(b)
		}
		return bytes
	}
	// Undef and poison may be new, as the start of a value that is built up. Such bytes match nothing old.
	m.need(v, m.isNew(v) || m.isShared(v) && m.to[v] != 0, "the operand means the same on both sides")
	for i := range bytes {
		bytes[i] = symbolicByte{valueByte, cell{v, int64(i)}}
	}
	return bytes
}

// padded marks the bytes that no scalar of t covers.
func (m *byteMachine) padded(t ir.Type, bytes []symbolicByte) []symbolicByte {
	if module := m.f.Module; t.IsAggregate() {
		end := int64(0)
		for i := range module.Aggregate(t).Len + 1 {
			member, start := ir.Void, int64(len(bytes))
			if i < module.Aggregate(t).Len {
				member, start = module.Member(t, i)
			}
			for ; end < start; end++ {
				bytes[end] = symbolicByte{kind: paddingByte}
			}
			end += module.StoreSize(member)
			m.padded(member, bytes[start:end])
		}
	}
	return bytes
}

func (m *byteMachine) constant(v ir.Value) int64 {
	n, known := m.f.IntValue(v)
	if !known && m.f.Op(v) == ir.OpBlob && !slices.ContainsFunc(m.f.Blob(v)[2:], func(b byte) bool { return b != 0 }) {
		n, known = int64(m.f.Blob(v)[0])|int64(m.f.Blob(v)[1])<<8, true
	}
	m.need(v, known, "it is a constant")
	return n
}

func (m *byteMachine) run(v ir.Value) {
	switch in := m.f.Inst(v); in.Op {
	case ir.OpPtrAdd:
		m.constant(in.Args[1])
	case ir.OpLoad:
		m.values[v] = m.padded(in.Type, m.load(in.Args[0], m.size(v)))
	case ir.OpStore:
		m.store(in.Args[0], m.padded(m.f.Type(in.Args[1]), m.operand(in.Args[1])))
	case ir.OpMemcpy, ir.OpMemmove:
		m.store(in.Args[0], m.load(in.Args[1], m.constant(in.Args[2])))
	case ir.OpMemset:
		m.store(in.Args[0], slices.Repeat(m.operand(in.Args[1]), len(m.cells(in.Args[0], m.constant(in.Args[2])))))
	default:
		result := make([]symbolicByte, m.size(v))
		m.compute(v, m.operand(in.Args[0]), result)
		m.values[v] = result
	}
}

// compute fills in result, which starts as zeros, for a pure operation whose first operand is x.
func (m *byteMachine) compute(v ir.Value, x, result []symbolicByte) {
	f, in := m.f, m.f.Inst(v)
	part := func(index ir.Value) int64 {
		if whole := f.Type(in.Args[0]); whole.IsAggregate() {
			_, offset := f.Module.Member(whole, int64(in.Aux))
			return offset
		}
		return m.constant(index) * int64(f.Type(in.Args[0]).Bits()/8)
	}
	switch op := in.Op; {
	case op == ir.OpExtractValue, op == ir.OpExtractElement:
		copy(result, x[part(in.Args[1]):][:len(result)])
	case op == ir.OpInsertValue, op == ir.OpInsertElement:
		copy(result, x)
		copy(result[part(in.Args[2]):][:m.size(in.Args[1])], m.operand(in.Args[1]))
	case op == ir.OpBitcast, !in.Type.IsVector() && (op == ir.OpZExt || op == ir.OpTrunc || op == ir.OpPtrToInt || op == ir.OpIntToPtr):
		copy(result, x)
	case in.Type.IsInt() && (op == ir.OpShl || op == ir.OpLShr):
		bits := m.constant(in.Args[1])
		m.need(v, bits%8 == 0 && bits < int64(in.Type.Bits()), "it shifts by whole bytes")
		if op == ir.OpShl {
			copy(result[bits/8:], x)
		} else {
			copy(result, x[bits/8:])
		}
	case op == ir.OpOr:
		for i, b := range m.operand(in.Args[1]) {
			m.need(v, b == symbolicByte{} || x[i] == symbolicByte{}, "it joins bytes that are apart")
			if result[i] = x[i]; b != (symbolicByte{}) {
				result[i] = b
			}
		}
	default:
		m.failValue(v, "it only moves bytes")
	}
}
