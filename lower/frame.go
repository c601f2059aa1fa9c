package lower

import (
	"cmp"
	"math/bits"
	"slices"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/obj"
	"mlirc/internal/storage"
)

// A frame holds, from high addresses to low: the stack arguments, the return address, rbp if it is
// the frame pointer, the saved registers, the stack protector's guard, the slots from the largest to
// the smallest, and the arguments of calls. A small function that calls nothing keeps its slots in
// the red zone.
type frame struct {
	frameNeeds
	absent  bool // in the block being emitted
	saved   isa.RegSet
	pushed  int32 // bytes, the return address included
	size    int32 // what the prologue subtracts from rsp
	guard   uint32
	offsets []int32 // of each slot, from rsp as the prologue leaves it
	bySize  []uint32
}

const (
	redZone      = 128
	pageSize     = 4096
	maxFrameSize = 1<<31 - 1<<26
	guardAddress = 0x28 // in the thread's segment, where glibc keeps the stack protector's value
)

func (e *emitter) layOutFrame() {
	fr, code, info := &e.frame, e.code, e.s.f.Info()
	fr.frameNeeds, fr.saved, fr.guard = e.s.frame, code.Written&mir.CalleeSaved, 0
	if info.Is(ir.Naked) {
		fr.frameNeeds, fr.saved = frameNeeds{}, 0
	}
	fr.bySize = fr.bySize[:0]
	for slot := mir.FirstLocalSlot; slot < len(code.Slots); slot++ {
		fr.bySize = append(fr.bySize, uint32(slot))
	}
	slices.SortStableFunc(fr.bySize, func(x, y uint32) int { return cmp.Compare(code.Slots[x].Size, code.Slots[y].Size) })
	if e.s.isProtected() && !info.Is(ir.Naked) {
		fr.guard, fr.calls = code.NewSlot(8, 8), true
		fr.bySize = append(fr.bySize, fr.guard)
	}
	fr.offsets = storage.Zeroed(fr.offsets, len(code.Slots))
	size := fr.outgoing
	if fr.dynamic {
		size = ir.AlignUp(size, stackAlign)
	}
	fr.offsets[mir.AboveOutgoing] = int32(size)
	for _, slot := range fr.bySize {
		size = ir.AlignUp(size, code.Slots[slot].Align)
		fr.offsets[slot] = int32(size)
		if size += max(code.Slots[slot].Size, 1); size > maxFrameSize || code.Slots[slot].Size < 0 {
			diag.Refuse(info.Loc, "the stack frame of @%s is larger than the limit of %d bytes", info.Name, maxFrameSize)
		}
	}
	if fr.pointer {
		fr.saved &^= isa.RBP.Set()
	}
	pushed := 8 + 8*int64(bits.OnesCount32(uint32(fr.saved)))
	if fr.pointer {
		pushed += 8
	}
	if size > 0 || fr.calls || fr.dynamic {
		size = ir.AlignUp(pushed+size, stackAlign) - pushed
	}
	if size <= redZone && !fr.calls && !fr.dynamic && !e.realigns() && !info.Is(ir.NoRedZone) {
		for _, slot := range fr.bySize {
			fr.offsets[slot] -= int32(size)
		}
		size = 0
	}
	fr.pushed, fr.size = int32(pushed), int32(size)
	fr.offsets[mir.IncomingArgs] = fr.size + fr.pushed
}

func (e *emitter) realigns() bool {
	return e.frame.outgoingAlign > stackAlign || e.frame.pointer && e.s.f.Info().Is(ir.RealignStack)
}

// slotAddress returns the register and offset that reach a slot in the function's body.
func (fr *frame) slotAddress(slot uint32) (isa.Reg, int32) {
	if fr.absent {
		return isa.RSP, 8
	}
	if fr.pointer && slot == mir.IncomingArgs || fr.dynamic && slot >= mir.FirstLocalSlot {
		return isa.RBP, fr.offsets[slot] - (fr.size + fr.pushed - 16)
	}
	return isa.RSP, fr.offsets[slot]
}

func (e *emitter) unwind(kind obj.UnwindKind, reg isa.Reg, amount int32) {
	e.unwinding = append(e.unwinding, obj.UnwindStep{Offset: uint32(len(e.text)), Kind: kind, Reg: reg, Amount: amount})
}

// noteDepth records how far rsp is below the caller's, unless the frame pointer tells.
func (e *emitter) noteDepth(depth int32) {
	if !e.frame.pointer {
		e.unwind(obj.FrameAt, isa.RSP, depth)
	}
}

func (e *emitter) prologue() {
	fr, depth := &e.frame, int32(8)
	if fr.pointer {
		depth += 8
		e.op(isa.Push, 8, 0, 0, direct(isa.RBP), 0)
		e.unwind(obj.FrameAt, isa.RSP, depth)
		e.unwind(obj.SavedAt, isa.RBP, -depth)
		e.op(isa.Mov, 8, isa.RBP, 0, direct(isa.RSP), 0)
		e.unwind(obj.FrameAt, isa.RBP, depth)
	}
	for r := isa.RAX; r <= isa.R15 && fr.saved != 0; r++ {
		if fr.saved&r.Set() != 0 {
			depth += 8
			e.op(isa.Push, 8, 0, 0, direct(r), 0)
			e.noteDepth(depth)
			e.unwind(obj.SavedAt, r, -depth)
		}
	}
	rest := fr.size
	if rest > pageSize {
		rest %= pageSize
		e.probe(depth, fr.size-rest)
	}
	if rest == 8 {
		e.op(isa.Push, 8, 0, 0, direct(isa.RAX), 0)
	} else if rest > 0 {
		e.op(isa.SubImm, 8, isa.RSP, 0, direct(isa.RSP), int64(rest))
	}
	if fr.size > 0 {
		e.noteDepth(depth + fr.size)
	}
	e.realign()
	if fr.guard != 0 {
		e.op(isa.Mov, 8, isa.R11, 0, operand{mods: isa.Memory | isa.FS, disp: guardAddress}, 0)
		e.op(isa.MovStore, 8, 0, isa.R11, inSlot(fr.guard, 0), 0)
	}
}

// describeFrame states the unwinding rules that a prologue with no frame pointer leaves.
func (e *emitter) describeFrame() {
	depth := int32(8)
	for r := isa.RAX; r <= isa.R15; r++ {
		if e.frame.saved&r.Set() != 0 {
			depth += 8
			e.unwind(obj.SavedAt, r, -depth)
		}
	}
	e.noteDepth(depth + e.frame.size)
}

func (e *emitter) realign() {
	if e.realigns() {
		e.op(isa.AndImm, 8, isa.RSP, 0, direct(isa.RSP), -e.frame.outgoingAlign)
	}
}

// probe lowers rsp by whole pages and touches each, so that the frame cannot skip the guard page.
func (e *emitter) probe(depth, bytes int32) {
	e.op(isa.Lea, 8, isa.R11, 0, at(isa.RSP, -bytes), 0)
	if !e.frame.pointer {
		e.unwind(obj.FrameAt, isa.R11, depth+bytes)
	}
	again := e.newLabel()
	e.bind(again)
	e.touchNextPage()
	e.op(isa.Cmp, 8, 0, isa.RSP, direct(isa.R11), 0)
	e.jumpIf(isa.CondNE, again)
	e.noteDepth(depth + bytes)
}

func (e *emitter) touchNextPage() {
	e.op(isa.SubImm, 8, isa.RSP, 0, direct(isa.RSP), pageSize)
	e.op(isa.OrImm, 4, 0, 0, at(isa.RSP, 0), 0)
}

func (e *emitter) growStack() {
	again, check := e.newLabel(), e.newLabel()
	e.jump(check)
	e.bind(again)
	e.touchNextPage()
	e.op(isa.SubImm, 8, isa.RAX, 0, direct(isa.RAX), pageSize)
	e.bind(check)
	e.op(isa.CmpImm, 8, 0, 0, direct(isa.RAX), pageSize)
	e.jumpIf(isa.CondAE, again)
	e.op(isa.Sub, 8, isa.RSP, isa.RSP, direct(isa.RAX), 0)
	e.realign()
	e.op(isa.OrImm, 4, 0, 0, at(isa.RSP, 0), 0)
}

// epilogue undoes the frame, then emits leave, which is a return or a jump. It may overwrite r10.
func (e *emitter) epilogue(leave *isa.Inst) {
	fr := &e.frame
	if fr.absent {
		e.encode(leave)
		return
	}
	if fr.guard != 0 {
		e.op(isa.Mov, 8, isa.R10, 0, operand{mods: isa.Memory | isa.FS, disp: guardAddress}, 0)
		e.op(isa.Sub, 8, isa.R10, isa.R10, inSlot(fr.guard, 0), 0)
		e.jumpIf(isa.CondNE, e.guardFailure)
	}
	changesRules := fr.pushed > 8 || fr.size > 0
	if changesRules {
		e.unwind(obj.RememberState, 0, 0)
	}
	depth := fr.pushed
	if fr.dynamic || e.realigns() {
		e.op(isa.Lea, 8, isa.RSP, 0, at(isa.RBP, 16-depth), 0)
	} else if fr.size > 0 {
		e.op(isa.AddImm, 8, isa.RSP, 0, direct(isa.RSP), int64(fr.size))
		e.noteDepth(depth)
	}
	for r := isa.R15; r >= isa.RAX && fr.saved != 0; r-- {
		if fr.saved&r.Set() != 0 {
			depth -= 8
			e.op(isa.Pop, 8, r, 0, operand{}, 0)
			e.noteDepth(depth)
		}
	}
	if fr.pointer {
		e.op(isa.Pop, 8, isa.RBP, 0, operand{}, 0)
		e.unwind(obj.FrameAt, isa.RSP, 8)
	}
	e.encode(leave)
	if changesRules {
		e.unwind(obj.RestoreState, 0, 0)
	}
}
