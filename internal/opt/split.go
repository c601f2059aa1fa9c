package opt

// Splitting of slots that are only accessed at constant offsets, into pieces that can be promoted.
//
// A slot is cut wherever a write starts or ends, and wherever a read does unless that is inside a
// scalar store. So a write always replaces whole pieces, and a read takes pieces or parts of them.
// Each piece gets one type, and accesses of another type convert. In one step only one side of a
// copy is split; the other side learns its shape from the loads and stores that this leaves.

import (
	"cmp"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/storage"
)

const (
	maxSplitRounds   = 8
	maxConvertedBits = 256
	maxPieces        = 80
	maxScalarCopies  = 64 // a longer run of bytes that are only copied stays in memory
)

// An address is an offset into splitState.slots[slot]. Slot zero is none.
type address struct{ slot, offset int32 }

// A slotAccess touches the bytes from start to end. Its type is void for a copy, a fill or a lifetime marker.
type slotAccess struct {
	inst       ir.Value
	start, end int32
	moved      ir.Type
	writes     bool
	other      int32 // the slot on the other side of a copy
	next       int32
}

type piece struct {
	start, end int32
	held       ir.Type // void if the piece stays in memory
	slot       ir.Value
}

type splitSlot struct {
	alloca     ir.Value
	size       int32
	accesses   int32
	escapes    bool
	hasScalars bool
	chosen     bool
}

type splitState struct {
	addresses []address
	slots     []splitSlot
	accesses  []slotAccess
	offsets   []ir.Value // the ptradds that make addresses
	bytes     []byteUse
	pieces    []piece
}

// A byteUse says how one byte of a slot is accessed.
type byteUse uint8

const (
	touched     byteUse = 1 << iota
	scalar              // by a load or a store
	insideStore         // a store has this byte and the one before
	writeEdge           // a write starts or ends just before this byte
	readEdge
)

// replaceSlots turns slots into values, in rounds, since a promoted slot may have held another's address.
func (o *optimiser) replaceSlots() {
	o.splitAggregates()
	for range maxSplitRounds {
		changes := o.changes
		o.loadBothChoices()
		o.promoteSlots()
		o.splitSlots()
		if o.changes == changes {
			return
		}
	}
}

func (o *optimiser) splitSlots() {
	f, s := o.f, &o.splitter
	if !o.findSlotAccesses() {
		return
	}
	changed, shapesSpread := false, false
	for _, withScalars := range [...]bool{true, false} {
		for id := range s.slots {
			slot := &s.slots[id]
			if slot.escapes || slot.hasScalars != withScalars || !withScalars && shapesSpread {
				continue
			}
			blocked, copiesSlot := false, false
			for a := slot.accesses; a != 0; a = s.accesses[a].next {
				other := &s.slots[s.accesses[a].other]
				blocked, copiesSlot = blocked || other.chosen, copiesSlot || !other.escapes
			}
			if !blocked && o.cutIntoPieces(slot) {
				o.rewriteSlot(slot)
				slot.chosen, changed, shapesSpread = true, true, shapesSpread || withScalars && copiesSlot
			}
		}
	}
	if !changed {
		return
	}
	for _, v := range s.offsets {
		if s.slots[s.addresses[v].slot].chosen {
			f.Remove(v)
		}
	}
	o.commit(proof.Bytes, keepCFG)
}

// findSlotAccesses reports whether some slot does not escape.
func (o *optimiser) findSlotAccesses() bool {
	f, s := o.f, &o.splitter
	s.slots, s.accesses, s.offsets = append(s.slots[:0], splitSlot{escapes: true}), append(s.accesses[:0], slotAccess{}), s.offsets[:0]
	for v := f.First(ir.Entry); v != 0; v = f.Next(v) {
		if f.Op(v) == ir.OpAlloca && slotSize(f, v) <= maxUnpackedBytes {
			s.slots = append(s.slots, splitSlot{alloca: v, size: int32(slotSize(f, v))})
		}
	}
	if len(s.slots) == 1 {
		return false
	}
	s.addresses = storage.Zeroed(s.addresses, len(f.Insts))
	for id, slot := range s.slots {
		s.addresses[slot.alloca].slot = int32(id)
	}
	for _, b := range o.graph().Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			for i, arg := range f.Args(v) {
				if at := s.addresses[arg]; at.slot != 0 && !s.addUse(f, v, i, at) {
					s.slots[at.slot].escapes = true
				}
			}
		}
		for _, edge := range f.Succs(b) {
			for _, arg := range f.List(edge.Args) {
				s.slots[s.addresses[arg].slot].escapes = true
			}
		}
	}
	return slices.ContainsFunc(s.slots, func(slot splitSlot) bool { return !slot.escapes })
}

// addUse records that an operand of v is an address in a slot, and reports whether splitting allows that use.
func (s *splitState) addUse(f *ir.Func, v ir.Value, operand int, at address) bool {
	in, slot := f.Inst(v), &s.slots[at.slot]
	access, length := slotAccess{inst: v, start: at.offset, writes: in.Op != ir.OpLoad && operand == 0}, int64(0)
	switch in.Op {
	case ir.OpPtrAdd:
		step, known := f.IntValue(in.Args[1])
		if !known || step < -int64(at.offset) || step > int64(slot.size-at.offset) {
			return false
		}
		s.addresses[v], s.offsets = address{at.slot, at.offset + int32(step)}, append(s.offsets, v)
		return true
	case ir.OpLoad, ir.OpStore:
		access.moved, slot.hasScalars = accessedType(f, in), true
		if length = f.Module.StoreSize(access.moved); operand != 0 || access.moved.IsAggregate() || access.moved.Bits()%8 != 0 {
			return false
		}
	case ir.OpMemcpy, ir.OpMemmove, ir.OpMemset:
		length, _ = f.IntValue(in.Args[2])
		access.other = s.addresses[in.Args[1-operand]].slot
		if length <= 0 || access.other == at.slot || in.Op == ir.OpMemset && f.Op(in.Args[1]) != ir.OpConst {
			return false
		}
	case ir.OpLifetimeStart, ir.OpLifetimeEnd:
		if in.Args[0] != slot.alloca {
			return false
		}
	default:
		return false
	}
	if !in.Flags.IsPlainAccess() || length > int64(slot.size-at.offset) {
		return false
	}
	access.end, access.next = at.offset+int32(length), slot.accesses
	slot.accesses, s.accesses = int32(len(s.accesses)), append(s.accesses, access)
	return true
}

// cutIntoPieces fills in the pieces of a slot, and reports whether they are any gain.
func (o *optimiser) cutIntoPieces(slot *splitSlot) bool {
	s := &o.splitter
	uses := storage.Zeroed(s.bytes, int(slot.size)+1)
	s.bytes, s.pieces = uses, s.pieces[:0]
	for a := slot.accesses; a != 0; a = s.accesses[a].next {
		s.accesses[a].markBytes(uses)
	}
	for start, end := int32(0), int32(1); end <= slot.size; end++ {
		if next := uses[end]; end == slot.size || next&writeEdge != 0 || next&(readEdge|insideStore) == readEdge {
			if uses[start]&touched != 0 {
				s.addPieces(start, end, uses[start]&scalar != 0)
			}
			start = end
		}
	}
	for a := slot.accesses; a != 0; a = s.accesses[a].next {
		if access := &s.accesses[a]; access.moved != ir.Void {
			if p := s.piecesOf(access); len(p) == 1 && p[0].start == access.start && p[0].end == access.end && preference(access.moved) > preference(p[0].held) {
				p[0].held = access.moved
			}
		}
	}
	gain := len(s.pieces) != 1 || s.pieces[0].end-s.pieces[0].start < slot.size
	for a := slot.accesses; a != 0; a = s.accesses[a].next {
		access := &s.accesses[a]
		for _, p := range s.piecesOf(access) {
			isWhole := p.start == access.start && p.end == access.end && (access.moved == p.held || access.moved == ir.Void)
			if !isWhole && !(isConvertible(p.held) && isConvertible(access.moved)) {
				return false
			}
			gain = gain || p.held != access.moved
		}
	}
	return gain && len(s.pieces) <= maxPieces
}

func (a *slotAccess) markBytes(uses []byteUse) {
	if a.start == a.end {
		return
	}
	edge, first, rest := readEdge, touched, touched
	if a.moved != ir.Void {
		first, rest = first|scalar, rest|scalar
	}
	if a.writes {
		if edge = writeEdge; a.moved != ir.Void {
			rest |= insideStore
		}
	}
	uses[a.start] |= edge | first
	uses[a.end] |= edge
	for i := a.start + 1; i < a.end; i++ {
		uses[i] |= rest
	}
}

// addPieces covers a run between two cuts. Bytes that are only copied go in machine-sized pieces.
func (s *splitState) addPieces(start, end int32, isScalar bool) {
	switch {
	case isScalar:
		s.pieces = append(s.pieces, piece{start: start, end: end, held: ir.Int(8 * int(end-start))})
	case end-start > maxScalarCopies:
		s.pieces = append(s.pieces, piece{start: start, end: end})
	default:
		for size := int32(16); start < end; size /= 2 {
			for held := ir.Int(8 * int(size)); start+size <= end; start += size {
				if size == 16 {
					held = ir.Vector(2, ir.I64)
				}
				s.pieces = append(s.pieces, piece{start: start, end: start + size, held: held})
			}
		}
	}
}

// preference ranks the types that a piece is accessed with. An integer view is the cheapest to make.
func preference(t ir.Type) int {
	switch {
	case t.IsInt():
		return 0
	case t.IsVector() && t.TotalBits() <= 64:
		return 1
	}
	return 2
}

func isConvertible(t ir.Type) bool {
	return t.Elem() != ir.F80 && t.TotalBits() <= maxConvertedBits && (t.Kind() != ir.KindPtr || t == ir.Ptr)
}

// piecesOf returns the pieces that an access touches.
func (s *splitState) piecesOf(a *slotAccess) []piece {
	first, _ := slices.BinarySearchFunc(s.pieces, a.start+1, func(p piece, at int32) int { return cmp.Compare(p.end, at) })
	last := first
	for last < len(s.pieces) && s.pieces[last].start < a.end {
		last++
	}
	return s.pieces[first:last]
}
