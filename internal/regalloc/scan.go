package regalloc

import (
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/storage"
)

// scan walks the code backwards. It marks where machine registers and the flags are live, finds each
// value's extent, and notes its operands or, for the quick strategy, just a hint.
//
// A tied instruction may need "mov Dst, tied" before it, so its other inputs stay live through the
// position where it writes: they are late. So are all inputs of an early-clobber instruction.
func (a *Allocator) scan() {
	f := a.f
	a.occupancy.reset(2*len(f.Insts), !a.quick)
	a.flagsLive = storage.Zeroed(a.flagsLive, len(f.Insts))
	if !a.quick {
		a.liveness.reset(f)
	}
	words := a.occupancy.levels[0]
	for b := len(f.Blocks) - 1; b >= 0; b-- {
		block := &f.Blocks[b]
		a.scanEdges(mir.BlockID(b))
		var live, unsaved isa.RegSet
		if block.Frameless {
			unsaved = mir.CalleeSaved
		}
		flagsLive := false
		for i := position(block.End) - 1; i >= position(block.Start); i-- {
			in := &f.Insts[i]
			uses, defs := mir.Fixed(in)
			traits, tied := mir.Traits(in.Op), mir.Tied(in)
			late := tied != isa.Dst || traits&isa.EarlyClobber != 0
			if r := in.Regs[isa.Dst]; r.IsVirtual() {
				v := &a.values[idOf(r)]
				v.from, v.to = 2*i+1, max(v.to, 2*i+2)
			} else if r != 0 {
				defs |= r.Set()
			}
			for slot := isa.Src; slot < isa.SlotCount; slot++ {
				if r := in.Regs[slot]; r.IsVirtual() {
					if v := &a.values[idOf(r)]; late && isLate(in, slot, tied, traits) {
						v.to = max(v.to, 2*i+2)
					} else {
						v.to = max(v.to, 2*i+1)
					}
				} else if r.IsMachine() {
					uses |= r.Set()
				}
			}
			written := live | defs
			if late {
				written |= uses
			}
			live = live&^defs | uses
			words[2*i], words[2*i+1] = busy(live|unsaved), busy(written|unsaved)
			a.out.Written |= defs
			a.flagsLive[i] = flagsLive
			flagsLive = flagsLive && traits&isa.WritesFlags == 0 || traits&isa.ReadsFlags != 0
			if !a.quick {
				a.noteOperands(i, mir.BlockID(b), tied, traits)
			} else if in.Op == mir.Copy {
				a.noteHint(in.Regs[isa.Dst], in.Regs[isa.RM])
			} else if tied != isa.Dst {
				a.noteHint(in.Regs[isa.Dst], in.Regs[tied])
			}
		}
		for _, r := range f.List(block.Params) {
			v := &a.values[idOf(r)]
			v.from = 2 * position(block.Start)
			v.to = max(v.to, v.from+1)
		}
		if !a.quick {
			a.noteParams(mir.BlockID(b))
		}
	}
	a.occupancy.summarise()
}

func (a *Allocator) scanEdges(b mir.BlockID) {
	f, end := a.f, a.end(b)
	for _, edge := range f.Succs(b) {
		params := f.Blocks[edge.To].Params
		for i, r := range f.List(edge.Args) {
			if r == 0 || f.Value(r).Floating {
				continue
			}
			v := &a.values[idOf(r)]
			v.to = max(v.to, end)
			if param := params.Start + uint32(i); a.quick {
				a.noteHint(f.Pool[param], r)
			} else {
				a.noteEdgeArg(b, edge.Freq, edge.Args.Start+uint32(i), param)
			}
		}
	}
}

// isLate reports whether an input of a tied or early-clobber instruction must differ from its result.
func isLate(in *isa.Inst, slot, tied isa.Slot, traits isa.Traits) bool {
	if tied == isa.Dst {
		return true
	}
	return in.Regs[slot] != in.Regs[tied] && !(slot == isa.RM && canSwap(in, traits))
}

// canSwap reports whether swap applies to in.
func canSwap(in *isa.Inst, traits isa.Traits) bool {
	return in.Mods&isa.Memory == 0 && (traits&isa.Commutative != 0 || in.Op == isa.Cmov || in.Op == mir.CopyIf)
}

// swap exchanges Src and RM, keeping the instruction's meaning. Where the row has no condition,
// the flipped one only tells the validator of the exchange.
func swap(in *isa.Inst) {
	in.Regs[isa.Src], in.Regs[isa.RM] = in.Regs[isa.RM], in.Regs[isa.Src]
	in.Cond ^= 1
}

// canFold reports whether in can read its r/m operand, v, straight from where v is when not in a register.
func (a *Allocator) canFold(in *isa.Inst, v *mir.Value) bool {
	traits := mir.Traits(in.Op)
	if in.Op == mir.Copy {
		return true
	}
	if in.Mods&isa.Memory != 0 || !mir.FoldsMemory(in.Op) || mir.Tied(in) == isa.RM || v.Size < 16 && traits&isa.NeedsAlignment != 0 {
		return false
	}
	return v.Remat == 0 || mir.IsPlainLoad(&a.f.Remats[v.Remat])
}
