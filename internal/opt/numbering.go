package opt

// Value numbering: a hash table of the repeatable instructions seen so far. The walk follows the
// dominator tree, so an entry that does not dominate the place at hand never will again, and the
// newer instruction takes its slot.

import (
	"math/bits"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/storage"
)

type numberTable struct {
	// The first entry whose newest operand is x is at near[x]. Most are, and they are found without
	// the cache miss that a large hash table costs.
	near  []numberSlot
	slots []numberSlot
	spare []numberSlot // for slots to grow into
	count int          // in slots

	hash   uint32 // of the last search
	at     uint32 // where it ended
	isNear bool
}

type numberSlot struct {
	value ir.Value
	hash  uint32
}

func (t *numberTable) reset(values int) {
	t.slots, t.count = storage.Zeroed(t.slots, 1<<bits.Len(uint(values/8+16))), 0
	t.near = storage.Zeroed(t.near, values)
}

// find returns the entry that computes the same as v, flags aside, or zero.
func (t *numberTable) find(f *ir.Func, v ir.Value) ir.Value {
	in := f.Inst(v)
	// The hash ignores the order of the first two operands, and the predicate, which depends on it.
	key := uint64(in.Op) ^ uint64(in.Aux)<<8
	if in.Op.HasList() {
		for _, arg := range f.Args(v) {
			key = key*1021 + uint64(arg)
		}
	} else {
		key ^= uint64(min(in.Args[0], in.Args[1]))<<16 ^ uint64(max(in.Args[0], in.Args[1]))<<36 ^ uint64(in.Args[2])<<9
	}
	t.hash = uint32((key ^ key>>31) * 0x9e3779b97f4a7c15 >> 32)
	t.at = uint32(max(in.Args[0], in.Args[1], in.Args[2]))
	if t.isNear = !in.Op.HasList() && int(t.at) < len(t.near); t.isNear {
		if slot := t.near[t.at]; slot.value == 0 || slot.hash == t.hash && computeTheSame(f, v, slot.value) {
			return slot.value
		}
		t.isNear = false
	}
	mask := uint32(len(t.slots) - 1)
	for t.at = t.hash & mask; t.slots[t.at].value != 0; t.at = (t.at + 1) & mask {
		if slot := t.slots[t.at]; slot.hash == t.hash && computeTheSame(f, v, slot.value) {
			return slot.value
		}
	}
	return 0
}

func computeTheSame(f *ir.Func, v, w ir.Value) bool {
	x, y := *f.Inst(v), *f.Inst(w)
	switch {
	case x.Op != y.Op || x.Type != y.Type || x.Aux != y.Aux:
		return false
	case x.Op.HasList():
		return x.Mode == y.Mode && (x.Op != ir.OpCall || x.Flags == y.Flags) && slices.Equal(f.Args(v), f.Args(w))
	}
	return x.Args == y.Args && x.Mode == y.Mode || commuteOperands(&x) && x.Args == y.Args && x.Mode == y.Mode
}

// add enters v, for which find was the last search.
func (t *numberTable) add(v ir.Value) {
	if t.isNear {
		t.near[t.at] = numberSlot{v, t.hash}
		return
	}
	t.slots[t.at] = numberSlot{v, t.hash}
	if t.count++; 2*t.count < len(t.slots) {
		return
	}
	old := t.slots
	t.slots, t.spare = storage.Zeroed(t.spare, 4*len(old)), old
	mask := uint32(len(t.slots) - 1)
	for _, slot := range old {
		if slot.value != 0 {
			at := slot.hash & mask
			for t.slots[at].value != 0 {
				at = (at + 1) & mask
			}
			t.slots[at] = slot
		}
	}
}

// number replaces v by a dominating instruction that computes the same. Otherwise it enters v, if asked to.
func (s *simplifier) number(v ir.Value, enter bool) bool {
	f := s.f
	if w := s.numbers.find(f, v); w != 0 && s.domTree.Dominates(f.BlockOf(w), f.BlockOf(v)) && s.mayShareFlags(v, w) {
		s.note(proof.Repeated, v, w)
		f.Inst(w).Flags &= f.Inst(v).Flags
		return s.reuse(v, w)
	}
	if enter {
		s.numbers.add(v)
	}
	return false
}

// recall replaces a call that only reads by an earlier one, if no path between may write what it reads.
func (s *simplifier) recall(v ir.Value) bool {
	f, w, b := s.f, &s.memory, s.f.BlockOf(v)
	earlier := s.numbers.find(f, v)
	changed := earlier == 0 || !s.domTree.Dominates(f.BlockOf(earlier), b) || f.Callee(v) == 0 || f.Module.Symbol(f.Callee(v)).Kind != ir.Function
	for i, arg := range f.Args(v) {
		if changed || f.Type(arg) != ir.Ptr || i == 0 && f.CallEffects(v)&ir.NoOtherReads != 0 {
			continue
		}
		w.startAt(place{base: arg, offset: -openEnded / 2, size: openEnded}, searchBudget)
		w.earlierCall = earlier
		source := w.scan(b, f.Prev(v), false)
		w.beginAt(b)
		changed = source == clobbered || source == 0 && !w.exploreAll(false)
	}
	if changed {
		s.numbers.add(v)
		return false
	}
	s.note(proof.Recalled, v, earlier)
	return s.reuse(v, earlier)
}

// mayShareFlags reports whether w can lose the flags that v lacks, without making its bounds untrue.
func (s *simplifier) mayShareFlags(v, w ir.Value) bool {
	if s.f.Inst(w).Flags&^s.f.Inst(v).Flags == 0 {
		return true
	}
	entry := s.of(w).bounds
	for s.entries[entry].under != 0 {
		entry = s.entries[entry].older
	}
	known := s.entries[entry].Bounds
	return entry == 0 || known.Union(s.transfer(v)) == known
}
