package regalloc

import (
	"cmp"
	"slices"

	"mlirc/internal/isa"
)

// A bundle is a set of values that are never live together and share a register or a slot. Only its
// leader's entry is whole; a member's keeps just nextMember.
type bundle struct {
	firstRange, lastRange int32
	nextMember            valueID // -1 at the end
	lastMember            valueID
}

type bundling struct {
	bundles []bundle
	budget  int // steps left for merging interleaved range lists, which keeps coalescing linear
	order   []valueID
	ranked  []uint64
	wanted  []isa.RegSet // at each position, the machine registers that some bundle is copied to or from
	members []operand    // of the bundle being assigned
}

// coalesce merges bundles across edges, hottest first, then across copies and ties. The latter are in
// reverse order, so that a chain of ties grows back from the edge argument that it ends in.
func (a *Allocator) coalesce() {
	if a.f.ReturnsTwice {
		return
	}
	a.budget = 1<<17 + 8*len(a.f.Insts)
	slices.SortStableFunc(a.edgeAffinities, func(x, y affinity) int { return cmp.Compare(y.freq, x.freq) })
	for _, wish := range a.edgeAffinities {
		a.merge(wish)
	}
	for _, wish := range a.instAffinities {
		a.merge(wish)
	}
	for v := range a.values {
		a.values[v].leader = a.leaderOf(valueID(v))
	}
}

func (a *Allocator) leaderOf(v valueID) valueID {
	for a.values[v].leader != v {
		parent := &a.values[v].leader
		*parent = a.values[*parent].leader
		v = *parent
	}
	return v
}

func (a *Allocator) merge(wish affinity) {
	x, y := a.leaderOf(wish.x), a.leaderOf(wish.y)
	if x == y || a.f.Values[x].Remat != 0 || a.f.Values[y].Remat != 0 || a.f.Values[x].Vector != a.f.Values[y].Vector {
		return
	}
	if a.ranges[a.bundles[y].firstRange].from < a.ranges[a.bundles[x].firstRange].from {
		x, y = y, x
	}
	first, second := &a.bundles[x], &a.bundles[y]
	if a.ranges[first.lastRange].to <= a.ranges[second.firstRange].from {
		a.ranges[first.lastRange].next, first.lastRange = second.firstRange, second.lastRange
	} else if a.mayOverlap(first.firstRange, second.firstRange) {
		return
	} else {
		a.interleave(first, second)
	}
	a.bundles[first.lastMember].nextMember, first.lastMember = y, second.lastMember
	a.values[y].leader = x
}

func (a *Allocator) mayOverlap(x, y int32) bool {
	for steps := 0; x != 0 && y != 0; steps++ {
		if steps > 16 {
			if a.budget--; a.budget < 0 {
				return true
			}
		}
		switch p, q := &a.ranges[x], &a.ranges[y]; {
		case p.to <= q.from:
			x = p.next
		case q.to <= p.from:
			y = q.next
		default:
			return true
		}
	}
	return false
}

// interleave merges the ranges of second into those of first, which starts earlier.
func (a *Allocator) interleave(first, second *bundle) {
	at, other := first.firstRange, second.firstRange
	for other != 0 {
		here := &a.ranges[at]
		if here.next == 0 || a.ranges[other].from < a.ranges[here.next].from {
			here.next, other = other, here.next
		}
		at = here.next
	}
	if a.ranges[second.lastRange].from > a.ranges[first.lastRange].from {
		first.lastRange = second.lastRange
	}
}

// gather fills members with a bundle's operands, and returns the size of its slot.
func (a *Allocator) gather(leader valueID) (size uint8) {
	a.members = a.members[:0]
	for v := leader; v >= 0; v = a.bundles[v].nextMember {
		size = max(size, a.f.Values[v].Size)
		for i := a.firstOperand[v]; i != 0; i = a.operands[i].next {
			a.members = append(a.members, a.operands[i])
		}
	}
	return size
}

// isInternal reports whether o is one end of an edge move that stays within the bundle.
func (a *Allocator) isInternal(o *operand, leader valueID) bool {
	if o.kind < edgeArg {
		return false
	}
	r := a.regAt(o.partner)
	return r == 0 || a.values[idOf(r)].leader == leader
}

// benefit returns what it saves to have o in a register.
func (a *Allocator) benefit(o *operand, leader valueID) float32 {
	switch {
	case a.isInternal(o, leader):
		return 0
	case o.kind == write && a.f.Values[leader].Remat != 0:
		return -o.freq
	case o.kind == read && !o.owed:
		return 0.75 * o.freq
	}
	return o.freq
}
