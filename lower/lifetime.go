package lower

import (
	"cmp"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// Allocas whose lifetimes never meet share a slot. An alloca may be live on every path from one of its
// lifetime starts to an end. That is found by walking forwards, as stretches of the selector's epochs,
// and allocas then join groups from the largest down.
type lifetimes struct {
	markers   []ir.Value
	allocas   []lifetime
	stretches []stretch
	visited   []ir.Value // by block: the last alloca whose walk entered it
	work      []ir.Block
}

type stretch struct{ from, to uint32 }

type lifetime struct {
	alloca    ir.Value
	stretches []stretch // sorted; of its whole group, once it leads one
}

// groupsTried bounds the search for a group, and walkBudget the blocks visited for each instruction.
const groupsTried, walkBudget = 16, 16

func (s *selector) shareSlots() {
	f, l := s.f, &s.lifetimes
	allocaOf := func(marker ir.Value) ir.Value { return f.Inst(marker).Args[0] }
	if len(l.markers) < 3 || s.code.ReturnsTwice ||
		slices.ContainsFunc(l.markers, func(marker ir.Value) bool { return f.Op(allocaOf(marker)) != ir.OpAlloca }) {
		return
	}
	slices.SortStableFunc(l.markers, func(x, y ir.Value) int { return cmp.Compare(allocaOf(x), allocaOf(y)) })
	l.allocas, l.stretches, l.visited = l.allocas[:0], l.stretches[:0], storage.Zeroed(l.visited, len(f.Blocks))
	for rest := l.markers; len(rest) > 0 && len(l.stretches) < walkBudget*len(f.Insts); {
		alloca, count := allocaOf(rest[0]), 1
		for count < len(rest) && allocaOf(rest[count]) == alloca {
			count++
		}
		if stretches := s.walkLifetime(alloca, rest[:count]); len(stretches) > 0 && s.isSlot(f.Inst(alloca)) {
			l.allocas = append(l.allocas, lifetime{alloca, stretches})
		}
		rest = rest[count:]
	}
	sizeOf := func(alloca ir.Value) int64 { return f.Inst(f.Inst(alloca).Args[0]).Int() }
	slices.SortStableFunc(l.allocas, func(x, y lifetime) int { return cmp.Compare(sizeOf(y.alloca), sizeOf(x.alloca)) })
	groups := l.allocas[:0]
	for _, member := range l.allocas {
		recent := groups[max(len(groups)-groupsTried, 0):]
		i := slices.IndexFunc(recent, func(group lifetime) bool {
			return len(group.stretches) < 1024 && f.Inst(group.alloca).Mode >= f.Inst(member.alloca).Mode && !meet(group.stretches, member.stretches)
		})
		if i < 0 {
			groups = append(groups, member)
			continue
		}
		s.values[member.alloca].sharesWith = recent[i].alloca
		recent[i].stretches = sortStretches(append(recent[i].stretches, member.stretches...))
	}
}

// walkLifetime returns where an alloca may be live, given its markers in layout order.
func (s *selector) walkLifetime(alloca ir.Value, markers []ir.Value) []stretch {
	f, l := s.f, &s.lifetimes
	first, work := len(l.stretches), l.work[:0]
	// liveFrom follows the lifetime from an epoch of b to the next marker, or out of the block.
	liveFrom := func(b ir.Block, epoch uint32, following []ir.Value) {
		if len(following) > 0 && f.BlockOf(following[0]) == b {
			l.stretches = append(l.stretches, stretch{epoch, s.values[following[0]].epoch})
			return
		}
		l.stretches = append(l.stretches, stretch{epoch, s.values[f.Terminator(b)].epoch})
		for _, edge := range f.Succs(b) {
			if l.visited[edge.To] != alloca {
				l.visited[edge.To], work = alloca, append(work, edge.To)
			}
		}
	}
	for i, marker := range markers {
		if f.Op(marker) == ir.OpLifetimeStart {
			liveFrom(f.BlockOf(marker), s.values[marker].epoch, markers[i+1:])
		}
	}
	for i := 0; i < len(work); i++ {
		epoch := s.values[f.First(work[i])].epoch
		next, _ := slices.BinarySearchFunc(markers, epoch, func(marker ir.Value, epoch uint32) int { return cmp.Compare(s.values[marker].epoch, epoch) })
		liveFrom(work[i], epoch, markers[next:])
	}
	l.work = work
	return sortStretches(slices.Clip(l.stretches[first:]))
}

func sortStretches(stretches []stretch) []stretch {
	slices.SortFunc(stretches, func(x, y stretch) int { return cmp.Compare(x.from, y.from) })
	return stretches
}

func meet(x, y []stretch) bool {
	for len(x) > 0 && len(y) > 0 {
		switch {
		case x[0].to < y[0].from:
			x = x[1:]
		case y[0].to < x[0].from:
			y = y[1:]
		default:
			return true
		}
	}
	return false
}
