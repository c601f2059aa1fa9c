package regalloc

import (
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/storage"
)

// keptForReloads are the registers that the quick strategy gives to no value.
const keptForReloads = isa.RegSet(1<<(isa.R11&31) | 1<<(isa.XMM15&31))

// noteHint asks for two registers to be the same. A machine register is the stronger wish.
func (a *Allocator) noteHint(x, y isa.Reg) {
	if x.IsVirtual() {
		if hint := &a.values[idOf(x)].hint; !hint.IsMachine() {
			*hint = y
		}
	}
	if y.IsVirtual() {
		if hint := &a.values[idOf(y)].hint; *hint == 0 || x.IsMachine() {
			*hint = x
		}
	}
}

// assignQuickly gives each value one place for one interval, from its definition to its last use or
// to the end of the loops that it is live around. Values that stay in their block choose first.
func (a *Allocator) assignQuickly() {
	f := a.f
	a.findReach()
	a.order = a.order[:0]
	for b := range f.Blocks {
		block, end := &f.Blocks[b], a.end(mir.BlockID(b))
		consider := func(v valueID) {
			if value := &a.values[v]; value.to <= end {
				a.assignInterval(v)
			} else {
				value.to = a.extendOverLoops(mir.BlockID(b), value.to)
				a.order = append(a.order, v)
			}
		}
		for _, r := range f.List(block.Params) {
			consider(idOf(r))
		}
		for i := block.Start; i < block.End; i++ {
			if r := f.Insts[i].Regs[isa.Dst]; r.IsVirtual() {
				consider(idOf(r))
			}
		}
	}
	// Later definitions tend to be deeper in loops.
	for i := len(a.order) - 1; i >= 0; i-- {
		a.assignInterval(a.order[i])
	}
}

func (a *Allocator) assignInterval(id valueID) {
	v := &a.values[id]
	v.leader = id
	free := a.bank(id) &^ keptForReloads &^ a.occupancy.over(v.from, v.to).regs()
	if free == 0 {
		a.spills = append(a.spills, spill{id, v.from, v.to, a.f.Values[id].Size})
		return
	}
	r := v.hint
	if r.IsVirtual() {
		r = a.values[idOf(r)].place.reg()
	}
	if r == 0 || free&r.Set() == 0 {
		r = a.cheapest(free)
	}
	v.place = place(r)
	a.out.Written |= r.Set()
	a.occupancy.mark(v.from, v.to, busy(r.Set()))
}

func (a *Allocator) cheapest(free isa.RegSet) isa.Reg {
	if paid := free & a.paid(); paid != 0 {
		free = paid
	}
	return lowest(free)
}

// findReach fills two entries of reach for each block b: the first block from b on that a backward
// edge leads to, and if b is one, the last block from which backward edges can lead to b.
func (a *Allocator) findReach() {
	count := mir.BlockID(len(a.f.Blocks))
	a.reach = storage.Zeroed(a.reach, 2*int(count)+2)
	a.reach[2*count] = count
	for b := count - 1; b < count; b-- {
		preds := a.predsOf(b)
		if len(preds) == 0 || preds[len(preds)-1].from < b {
			a.reach[2*b] = a.reach[2*b+2]
			continue
		}
		last := preds[len(preds)-1].from
		for head := a.reach[2*b+2]; head <= last; head = a.reach[2*a.reach[2*head+1]+2] {
			last = max(last, a.reach[2*head+1])
		}
		a.reach[2*b], a.reach[2*b+1] = b, last
	}
}

// extendOverLoops returns where a value that is defined in b and last used before to stops being live.
func (a *Allocator) extendOverLoops(b mir.BlockID, to position) position {
	for head := a.reach[2*b+2]; int(head) < len(a.f.Blocks) && a.start(head) < to; {
		last := a.reach[2*head+1]
		to, head = max(to, a.end(last)), a.reach[2*last+2]
	}
	return to
}
