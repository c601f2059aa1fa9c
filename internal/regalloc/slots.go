package regalloc

import (
	"cmp"
	"slices"
)

// A spill is a bundle that needs a slot somewhere between two positions.
type spill struct {
	leader   valueID
	from, to position
	size     uint8
}

// shareSlots gives slots to the spills by a linear scan, so that two whose extents are apart can share.
func (a *Allocator) shareSlots() {
	spills := slices.DeleteFunc(a.spills, func(s spill) bool { return a.f.Values[s.leader].Remat != 0 })
	if len(spills) == 0 {
		return
	}
	slices.SortFunc(spills, func(x, y spill) int { return cmp.Or(cmp.Compare(x.from, y.from), cmp.Compare(x.leader, y.leader)) })
	ends := a.ranked[:0]
	for i, s := range spills {
		ends = append(ends, uint64(s.to)<<32|uint64(i))
	}
	slices.Sort(ends)
	a.ranked = ends
	for i := range a.freeSlots {
		a.freeSlots[i] = a.freeSlots[i][:0]
	}
	for _, s := range spills {
		for ; position(ends[0]>>32) <= s.from; ends = ends[1:] {
			if over := spills[uint32(ends[0])]; !a.f.ReturnsTwice {
				free := a.freeSlotsFor(over)
				*free = append(*free, a.values[over.leader].slot)
			}
		}
		if free := a.freeSlotsFor(s); len(*free) > 0 {
			a.values[s.leader].slot, *free = (*free)[len(*free)-1], (*free)[:len(*free)-1]
		} else {
			size := max(int64(s.size), 8)
			a.values[s.leader].slot = a.out.NewSlot(size, min(size, 16))
		}
	}
}

// freeSlotsFor keeps banks and sizes apart, so that a cycle of moves stays within one kind of register.
func (a *Allocator) freeSlotsFor(s spill) *[]uint32 {
	if !a.f.Values[s.leader].Vector {
		return &a.freeSlots[0]
	}
	return &a.freeSlots[1+s.size/16]
}

func (a *Allocator) slotOf(v valueID) uint32 { return a.values[a.values[v].leader].slot }

// spare returns one of the slots that hold a register for a moment when none is free.
func (a *Allocator) spare(i int) uint32 {
	if a.spareSlot[i] == 0 {
		a.spareSlot[i] = a.out.NewSlot(int64(a.widestVector()), 16)
	}
	return a.spareSlot[i]
}

func (a *Allocator) widestVector() uint8 {
	if a.f.VEX {
		return 32
	}
	return 16
}
