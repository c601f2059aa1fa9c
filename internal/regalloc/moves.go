package regalloc

import (
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/storage"
)

// A move carries source, which is at from, to where target is to be.
type move struct {
	source, target valueID
	from, to       place
}

type queuedMove struct {
	move
	key int32 // the instruction that it precedes, or the next move of its edge
}

// A location is a machine register or, from firstSlot up, a slot. Zero is rematerialisation.
type location int32

const firstSlot = location(isa.FirstVirtual)

func (l location) isReg() bool { return isa.Reg(l).IsMachine() }

// A transfer is a move between locations.
type transfer struct {
	from, to location
	kind     mir.Value
}

type mover struct {
	beforeInsts []queuedMove
	onEdges     []queuedMove // index 0 ends a list
	edgeMoves   []int32
	freeSlots   [4][]uint32

	parallel        []transfer
	readers, writer []int32 // by location; zero between uses
	deferred        []mir.BlockID
	loc             uint32 // of the instruction being rewritten
}

func (m *mover) reset(edges int) {
	m.beforeInsts, m.onEdges = m.beforeInsts[:0], append(m.onEdges[:0], queuedMove{})
	m.edgeMoves = storage.Zeroed(m.edgeMoves, edges)
}

func (m *mover) queueBefore(inst int32, what move) {
	m.beforeInsts = storage.Push(m.beforeInsts, queuedMove{what, inst})
}

func (m *mover) queueOnEdge(edge uint32, what move) {
	m.onEdges = storage.Push(m.onEdges, queuedMove{what, m.edgeMoves[edge]})
	m.edgeMoves[edge] = int32(len(m.onEdges) - 1)
}

func (a *Allocator) locate(v valueID, p place) location {
	switch {
	case p != inSlot:
		return location(p)
	case a.f.Values[v].Remat != 0:
		return 0
	}
	return firstSlot + location(a.slotOf(v))
}

// addMove adds m to the pending parallel move, unless it does nothing.
func (a *Allocator) addMove(m move) {
	t := transfer{a.locate(m.source, m.from), a.locate(m.target, m.to), a.f.Values[m.source]}
	if t.kind.Size = min(t.kind.Size, a.f.Values[m.target].Size); t.from != t.to && t.to != 0 {
		a.parallel = append(a.parallel, t)
	}
}

// flushMoves emits the pending moves as if all read before any wrote. It may overwrite the free registers.
func (a *Allocator) flushMoves(free isa.RegSet, flagsLive bool) {
	moves := a.parallel
	a.parallel = moves[:0]
	if len(moves) == 1 {
		a.emitTransfer(moves[0], free, flagsLive)
		return
	}
	if need := int(firstSlot) + len(a.out.Slots) + len(a.spareSlot); len(a.readers) < need {
		a.readers, a.writer = make([]int32, 2*need), make([]int32, 2*need)
	}
	for i, m := range moves {
		a.readers[m.from]++
		a.writer[m.to] = int32(i) + 1
	}
	// emitChain emits move i, whose target nothing still reads, and the moves that this frees in turn.
	emitChain := func(i int32, free isa.RegSet) {
		for i >= 0 {
			m := moves[i]
			a.emitTransfer(m, free, flagsLive)
			a.writer[m.to], i = 0, -1
			if a.readers[m.from]--; a.readers[m.from] == 0 {
				i = a.writer[m.from] - 1
			}
		}
	}
	for i, m := range moves {
		if a.writer[m.to] != 0 && a.readers[m.to] == 0 {
			emitChain(int32(i), free)
		}
	}
	// What is left are cycles. Setting one source aside opens each.
	for i := range moves {
		m := &moves[i]
		if a.writer[m.to] == 0 {
			continue
		}
		source, aside, stillFree := m.from, location(0), free
		if candidates := free & a.paid() & bankOf(m.kind); candidates != 0 {
			aside = location(lowest(candidates))
			stillFree &^= isa.Reg(aside).Set()
		} else {
			aside = firstSlot + location(a.spare(1))
		}
		a.emitTransfer(transfer{source, aside, m.kind}, stillFree, flagsLive)
		m.from, a.readers[source], a.readers[aside] = aside, 0, 1
		emitChain(a.writer[source]-1, stillFree)
	}
}

func bankOf(v mir.Value) isa.RegSet {
	if v.Vector {
		return isa.VectorRegs
	}
	return isa.GeneralRegs
}

// wholeRegister describes all that r can hold.
func (a *Allocator) wholeRegister(r isa.Reg) mir.Value {
	if r >= isa.XMM0 {
		return mir.Value{Vector: true, Size: a.widestVector()}
	}
	return mir.Value{Size: 8}
}

func (a *Allocator) emitTransfer(t transfer, free isa.RegSet, flagsLive bool) {
	if t.from == t.to {
		return
	}
	if t.from.isReg() || t.to.isReg() {
		a.emitMove(t, flagsLive)
		return
	}
	if in := a.f.Remats[t.kind.Remat]; t.from == 0 && in.Op == isa.MovImm && in.Imm == int64(int32(in.Imm)) && (in.Size == 8 || in.Imm >= 0) {
		in.Size, in.Loc = 8, a.loc
		a.emit(inSlotAt(&in, t.to), -1)
		return
	}
	candidates := free & a.usable & a.paid() & bankOf(t.kind)
	scratch := lowest(bankOf(t.kind))
	if candidates != 0 {
		scratch = lowest(candidates)
	} else {
		kept := transfer{location(scratch), firstSlot + location(a.spare(0)), a.wholeRegister(scratch)}
		a.emitMove(kept, flagsLive)
		defer a.emitMove(transfer{kept.to, kept.from, kept.kind}, flagsLive)
	}
	a.emitMove(transfer{t.from, location(scratch), t.kind}, flagsLive)
	a.emitMove(transfer{location(scratch), t.to, t.kind}, flagsLive)
}

// emitMove emits a transfer that has a register on at least one side. A general register is always
// stored whole, since the selector may rely on its upper half being zero.
func (a *Allocator) emitMove(t transfer, flagsLive bool) {
	in := isa.Inst{Size: t.kind.Size}
	load, store := isa.Mov, isa.MovStore
	if t.kind.Vector {
		load, store, in.Size = isa.Movups, isa.MovupsStore, max(in.Size, 16)
		if t.from.isReg() && t.to.isReg() {
			load = isa.Movaps
		} else if t.kind.Size < 16 {
			load, store = isa.Movsd, isa.MovsdStore
		}
		if a.f.VEX {
			in.Mods = isa.VEX
		}
	}
	switch {
	case t.from == 0:
		in = a.f.Remats[t.kind.Remat]
		in.Regs[isa.Dst] = isa.Reg(t.to)
		preferXor(&in, flagsLive)
	case !t.to.isReg():
		in.Op, in.Regs[isa.Src], in.Size = store, isa.Reg(t.from), max(in.Size, 8)
		inSlotAt(&in, t.to)
	case !t.from.isReg():
		in.Op, in.Regs[isa.Dst] = load, isa.Reg(t.to)
		inSlotAt(&in, t.from)
	default:
		in.Op, in.Regs[isa.Dst], in.Regs[isa.RM] = load, isa.Reg(t.to), isa.Reg(t.from)
	}
	in.Loc = a.loc
	a.emit(&in, -1)
}

// inSlotAt makes a slot the r/m operand of in.
func inSlotAt(in *isa.Inst, slot location) *isa.Inst {
	in.Mods |= isa.Memory
	in.Regs[isa.RM], in.RefKind, in.Ref = 0, isa.RefSlot, uint32(slot-firstSlot)
	return in
}

// preferXor zeroes a register the short way where that harms no flags.
func preferXor(in *isa.Inst, flagsLive bool) {
	if in.Op == isa.MovImm && in.Imm == 0 && !flagsLive && in.Mods&isa.Memory == 0 {
		in.Op, in.Size = isa.Zero, 4
	}
}
