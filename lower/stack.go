package lower

import (
	"mlirc/internal/diag"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
)

// frameNeeds is what selection learns about the frame.
type frameNeeds struct {
	outgoing, outgoingAlign int64
	calls                   bool
	hasSlots                bool // the IR has an alloca
	dynamic                 bool // the stack pointer moves after the prologue
	pointer                 bool
	reusesIncoming          bool // a tail call overwrites the stack arguments
	scratch, registerSave   uint32
}

const stackAlign = 16

// isSlot reports whether in's address is a fixed offset in the frame. An alloca that wants more
// alignment than the stack has gets a larger slot, and computes its address within it.
func (s *selector) isSlot(in *ir.Inst) bool { return in.Op == ir.OpAlloca && in.Align() <= stackAlign }

// slotOf returns the slot of an alloca for which isSlot holds.
func (s *selector) slotOf(v ir.Value) uint32 {
	state := &s.values[v]
	if state.slot == 0 && state.sharesWith != 0 {
		state.slot = s.slotOf(state.sharesWith)
	} else if state.slot == 0 {
		in := s.f.Inst(v)
		state.slot = s.code.NewSlot(s.f.Inst(in.Args[0]).Int(), in.Align())
	}
	return state.slot
}

func (s *selector) reserveFramePointer() {
	s.code.Reserved |= isa.RBP.Set()
	for i := 0; i < len(s.code.Insts) && len(s.assembly) > 0; i++ {
		if in := &s.code.Insts[i]; in.Op == mir.Opaque {
			if _, written := mir.Fixed(in); written&isa.RBP.Set() != 0 {
				diag.Refuse(ir.Loc(in.Loc), "inline assembly cannot change rbp, which is this function's frame pointer")
			}
		}
	}
}

func (s *selector) isProtected() bool {
	info := s.f.Info()
	return info.Is(ir.ProtectStackAlways) || s.frame.hasSlots && info.Is(ir.ProtectStack|ir.ProtectStackStrong)
}

func (s *selector) selectStack(v ir.Value, in *ir.Inst) {
	slack := max(in.Align(), stackAlign) - stackAlign
	switch in.Op {
	case ir.OpAlloca:
		s.alignWithin(s.def(v), s.code.NewSlot(s.f.Inst(in.Args[0]).Int()+slack, stackAlign), slack)
	case ir.OpDynamicAlloca:
		s.frame.dynamic = true
		padded, rounded := s.temp(ir.I64), s.temp(ir.I64)
		s.emit(isa.AddImm, 8, padded, 0, direct(s.reg(in.Args[0]))).Imm = slack + stackAlign - 1
		s.emit(isa.AndImm, 8, rounded, 0, direct(padded)).Imm = -stackAlign
		s.copy(isa.RAX, rounded)
		s.emit(mir.GrowStack, 0, 0, 0, operand{}).Imm = mir.WithFixed(isa.RAX.Set(), isa.RAX.Set())
		s.alignWithin(s.def(v), mir.AboveOutgoing, slack)
	case ir.OpStackSave:
		s.emit(isa.Mov, 8, s.def(v), 0, direct(isa.RSP))
	case ir.OpStackRestore:
		s.frame.dynamic = true
		s.emit(isa.Mov, 8, isa.RSP, 0, direct(s.reg(in.Args[0])))
	case ir.OpVAStart:
		s.startVarargs(s.address(in.Args[0]))
	}
}

// alignWithin puts in dst the first address of a slot that is a multiple of slack plus the stack's alignment.
func (s *selector) alignWithin(dst isa.Reg, slot uint32, slack int64) {
	if slack == 0 {
		s.emit(isa.Lea, 8, dst, 0, inSlot(slot, 0))
		return
	}
	raised := s.temp(ir.Ptr)
	s.emit(isa.Lea, 8, raised, 0, inSlot(slot, slack))
	s.emit(isa.AndImm, 8, dst, 0, direct(raised)).Imm = -(slack + stackAlign)
}

// The register save area holds the general argument registers, then the vector ones.
const (
	savedGeneralBytes = 8 * int64(len(argumentRegs))
	savedBytes        = savedGeneralBytes + 16*vectorArgumentRegs
)

func (s *selector) startVarargs(list operand) {
	if s.frame.registerSave == 0 {
		s.frame.registerSave = s.code.NewSlot(savedBytes, stackAlign)
	}
	used := s.placeArguments(s.signature)
	s.emit(isa.MovImm, 4, 0, 0, list).Imm = 8 * int64(used.general)
	s.emit(isa.MovImm, 4, 0, 0, list.plus(4)).Imm = savedGeneralBytes + 16*int64(used.vector)
	for i, area := range [...]operand{inSlot(mir.IncomingArgs, used.stack), inSlot(s.frame.registerSave, 0)} {
		address := s.temp(ir.Ptr)
		s.emit(isa.Lea, 8, address, 0, area)
		s.storeReg(ir.Ptr, list.plus(8+8*int64(i)), address)
	}
}

func (s *selector) saveArgumentRegisters(named argumentUsage) {
	for i := named.general; i < len(argumentRegs); i++ {
		s.emit(isa.MovStore, 8, 0, argumentRegs[i], inSlot(s.frame.registerSave, 8*int64(i)))
	}
	for i := named.vector; i < vectorArgumentRegs; i++ {
		s.emit(isa.MovupsStore, 16, 0, isa.XMM0+isa.Reg(i), inSlot(s.frame.registerSave, savedGeneralBytes+16*int64(i)))
	}
}

// selectFrameIntrinsic selects the intrinsics that look at the frame, and reports whether in is one.
func (s *selector) selectFrameIntrinsic(v ir.Value, in *ir.Inst) bool {
	switch intrinsic.ID(in.Aux) {
	case intrinsic.FrameAddress:
		s.frame.pointer = true
		s.emit(isa.Mov, 8, s.def(v), 0, direct(isa.RBP))
	case intrinsic.AddressOfReturnAddress:
		s.emit(isa.Lea, 8, s.def(v), 0, inSlot(mir.IncomingArgs, -8))
	default:
		return false
	}
	return true
}
