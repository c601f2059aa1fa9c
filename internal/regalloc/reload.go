package regalloc

import (
	"mlirc/internal/isa"
	"mlirc/internal/mir"
)

// A reloader finds registers for the operands of one instruction that are not in one.
type reloader struct {
	a        *Allocator
	involved isa.RegSet // the registers that the instruction names, or has been given
	borrowed [isa.SlotCount]isa.Reg
	count    int
}

// rewriteSpilled emits instruction i, in which the operands that are in no register are still virtual.
func (a *Allocator) rewriteSpilled(i position, in isa.Inst) {
	result, tied, traits := in.Regs[isa.Dst], mir.Tied(&in), mir.Traits(in.Op)
	if result.IsVirtual() && a.f.Value(result).Remat != 0 {
		return
	}
	if tied == isa.RM && in.Size == 8 && traits&isa.WritesRM != 0 && result.IsVirtual() && !in.Regs[isa.Src].IsVirtual() &&
		a.where(result) == a.where(in.Regs[isa.RM]) {
		in.Regs[isa.Dst] = 0
		a.emit(inSlotAt(&in, a.where(result)), i)
		return
	}
	reading, writing := a.occupancy.at(2*i).regs(), a.occupancy.at(2*i+1).regs()
	uses, defs := mir.Fixed(&in)
	r := reloader{a: a, involved: uses | defs}
	for _, reg := range in.Regs {
		if reg.IsMachine() {
			r.involved |= reg.Set()
		}
	}
	if result.IsVirtual() {
		if source := in.Regs[tied]; source.IsMachine() && writing&source.Set() == 0 {
			in.Regs[isa.Dst] = source
		} else {
			in.Regs[isa.Dst] = r.find(idOf(result), writing)
		}
		writing |= in.Regs[isa.Dst].Set()
	}
	if dst := in.Regs[isa.Dst]; canSwap(&in, traits) && in.Regs[isa.RM].IsMachine() && in.Regs[isa.Src].IsVirtual() &&
		(tied == isa.Dst || dst == in.Regs[isa.RM]) {
		swap(&in)
	}
	if tied != isa.Dst || traits&isa.EarlyClobber != 0 {
		reading |= writing
	}
	if rm := in.Regs[isa.RM]; rm.IsVirtual() && a.canFold(&in, a.f.Value(rm)) {
		if remat := a.f.Value(rm).Remat; remat != 0 {
			load := &a.f.Remats[remat]
			in.Mods |= isa.Memory
			in.Regs[isa.RM], in.RefKind, in.Ref, in.Disp = 0, load.RefKind, load.Ref, load.Disp
		} else {
			inSlotAt(&in, a.where(rm))
		}
	}
	flagsLive := a.flagsLive[i] || traits&isa.ReadsFlags != 0
	for slot := isa.Src; slot < isa.SlotCount; slot++ {
		v := in.Regs[slot]
		if !v.IsVirtual() {
			continue
		}
		if in.Regs[slot] = in.Regs[isa.Dst]; slot != tied {
			in.Regs[slot] = r.find(idOf(v), reading)
			reading |= in.Regs[slot].Set()
		}
		a.emitMove(transfer{a.where(v), location(in.Regs[slot]), *a.f.Value(v)}, flagsLive)
	}
	a.emitAllocated(i, &in)
	if result.IsVirtual() {
		a.emitMove(transfer{location(in.Regs[isa.Dst]), a.where(result), *a.f.Value(result)}, true)
	}
	for k, reg := range r.borrowed[:r.count] {
		a.emitMove(transfer{firstSlot + location(a.spare(k)), location(reg), a.wholeRegister(reg)}, true)
	}
}

// find returns a register for v that is not taken. If there is none it borrows one, whose contents
// wait in a spare slot.
func (r *reloader) find(v valueID, taken isa.RegSet) (reg isa.Reg) {
	a := r.a
	if free := a.bank(v) &^ taken; free != 0 {
		reg = a.cheapest(free)
	} else {
		reg = lowest(a.bank(v) &^ r.involved)
		a.emitMove(transfer{location(reg), firstSlot + location(a.spare(r.count)), a.wholeRegister(reg)}, true)
		r.borrowed[r.count] = reg
		r.count++
	}
	r.involved |= reg.Set()
	a.out.Written |= reg.Set()
	return reg
}
