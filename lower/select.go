package lower

import (
	"slices"

	"mlirc/internal/cpu"
	"mlirc/internal/diag"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/obj"
	"mlirc/internal/storage"
)

// A selector turns legal IR into machine instructions over virtual registers.
//
// It walks the layout backwards, so it meets every use of a value before the definition. A use either
// asks for the value's register or folds the defining instruction into itself; a pure instruction
// whose register nobody asked for emits nothing. Within one IR instruction, code is emitted forwards.
// Flags live only within the code of one IR instruction.
type selector struct {
	w        *Worker
	f        *ir.Func
	features cpu.Features
	optimise bool
	code     mir.Func

	values []valueState
	block  ir.Block
	root   ir.Value // the instruction being selected
	loc    ir.Loc
	chunk  int // where its code starts

	done, total int // instructions of the IR

	constants
	lifetimes lifetimes
	frame     frameNeeds
	signature *ir.Signature
	tailCall  ir.Value // selected with the return after it
	twins     twins
	typeInfos []ir.Symbol
	assembly  []obj.InlineAsm // named by the Ref of a mir.Opaque
	tables    []tableUse
	places    []argumentPlace
	argRegs   []isa.Reg
}

type valueState struct {
	reg        isa.Reg
	slot       uint32   // of an alloca
	sharesWith ir.Value // the alloca whose slot this one uses
	epoch      uint32   // equal for two instructions of a block if nothing between them writes memory
	uses       uint32
	addresses  uint32 // how many of the uses are as a memory operation's address
	clean      uint8  // the register's bits from this one up are zero
	carried    bool   // it is an edge argument
}

func (s *selector) run(w *Worker, f *ir.Func) {
	s.w, s.f, s.features, s.optimise, s.signature = w, f, f.Info().Features, w.options.Optimise, w.legaliser.Signature()
	s.code.Reset()
	s.code.VEX = s.features.Has(cpu.AVX)
	s.constants.reset(len(f.Blocks))
	s.frame, s.tailCall, s.twins = frameNeeds{outgoingAlign: stackAlign}, 0, twins{}
	s.typeInfos, s.assembly, s.tables = nil, nil, s.tables[:0]
	s.survey()
	s.shareSlots()
	order := w.layout.order
	s.code.Blocks = storage.Zeroed(s.code.Blocks, len(order))
	for i := len(order) - 1; i >= 0; i-- {
		s.selectBlock(order[i], &s.code.Blocks[i])
	}
	slices.Reverse(s.code.Insts)
	total := uint32(len(s.code.Insts))
	for i := range s.code.Blocks {
		block := &s.code.Blocks[i]
		block.Start, block.End = total-block.Start, total-block.End
	}
	s.code.Reserved = isa.RSP.Set()
	if s.frame.pointer = s.frame.pointer || s.frame.dynamic || s.frame.outgoingAlign > 16 || f.Info().Is(ir.KeepFramePointer|ir.RealignStack); s.frame.pointer {
		s.reserveFramePointer()
	}
}

// survey counts uses, numbers the stretches between writes to memory, and notes what the frame holds.
func (s *selector) survey() {
	f := s.f
	s.values = storage.Zeroed(s.values, len(f.Insts))
	if s.optimise {
		s.findCleanParams()
	}
	values, epoch, count := s.values, uint32(0), 0
	s.lifetimes.markers = s.lifetimes.markers[:0]
	for _, b := range s.w.layout.order {
		epoch++
		for v := f.First(b); v != 0; v = f.Next(v) {
			in := f.Inst(v)
			for _, arg := range f.Args(v) {
				values[arg].uses++
			}
			values[v].epoch = epoch
			count++
			switch in.Op {
			case ir.OpLoad, ir.OpStore:
				values[in.Args[0]].addresses++
			case ir.OpAlloca, ir.OpDynamicAlloca:
				s.frame.hasSlots = true
			case ir.OpLifetimeStart, ir.OpLifetimeEnd:
				if s.optimise {
					s.lifetimes.markers = append(s.lifetimes.markers, v)
				}
			case ir.OpCall, ir.OpInvoke:
				s.surveyCall(v)
			}
			if hasEffect(in) {
				epoch++
			}
			if in.Type.IsInt() {
				values[v].clean = s.findClean(in)
			}
		}
		for _, edge := range f.Succs(b) {
			for _, arg := range f.List(edge.Args) {
				values[arg].uses++
				values[arg].carried = true
			}
		}
	}
	s.done, s.total = 0, count
	count = min(count, 1<<13)
	s.code.Insts, s.code.Values = storage.Reserve(s.code.Insts, count+count/2), storage.Reserve(s.code.Values, count+count/4)
	s.code.Edges = storage.Reserve(s.code.Edges, len(f.Edges))
}

// advance counts an instruction as selected, and now and then sizes the output by the progress so far.
func (s *selector) advance() {
	if s.done++; s.done%256 == 0 {
		s.foresee()
	}
}

func (s *selector) foresee() {
	s.code.Insts, s.code.Values = storage.Foresee(s.code.Insts, s.done, s.total), storage.Foresee(s.code.Values, s.done, s.total)
	s.code.Pool = storage.Foresee(s.code.Pool, s.done, s.total)
}

func hasEffect(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpLoad:
		return !in.Flags.IsPlainAccess()
	case ir.OpAlloca, ir.OpTypeID:
		return false
	case ir.OpIntrinsic:
		return !intrinsic.Of(in).IsRemovable()
	}
	return !in.Op.IsPure()
}

func (s *selector) selectBlock(b ir.Block, block *mir.Block) {
	f := s.f
	s.block, block.End, block.Freq = b, uint32(len(s.code.Insts)), 1
	if s.optimise {
		block.Freq, block.Align = s.w.layout.frequencies.Block[b], s.w.layout.startsHotLoop(b) && f.Blocks[b].Hints&ir.Remainder == 0
	}
	s.begin(f.Terminator(b))
	s.emitHoisted(b)
	s.selectTerminator(s.root, block)
	s.finish()
	s.advance()
	for v := f.Prev(f.Terminator(b)); v != 0; v = f.Prev(v) {
		s.advance()
		if in := f.Inst(v); s.values[v].reg != 0 || hasEffect(in) {
			s.begin(v)
			s.selectValue(v)
			s.finish()
		}
	}
	s.begin(f.First(b))
	s.selectBlockStart(b, block)
	s.finish()
	block.Start = uint32(len(s.code.Insts))
}

func (s *selector) begin(v ir.Value) { s.root, s.loc, s.chunk = v, s.f.Loc(v), len(s.code.Insts) }
func (s *selector) finish()          { slices.Reverse(s.code.Insts[s.chunk:]) }

func (s *selector) selectValue(v ir.Value) {
	in := *s.f.Inst(v)
	if s.standsFor(&in) != 0 {
		return
	}
	switch in.Op {
	case ir.OpLoad:
		s.selectLoad(v, &in)
	case ir.OpStore:
		s.selectStore(&in)
	case ir.OpCall:
		s.selectCall(v)
	case ir.OpLifetimeStart, ir.OpLifetimeEnd, ir.OpExtractValue, ir.OpLandingPad:
	case ir.OpFreeze:
		s.into(s.def(v), in.Args[0])
	case ir.OpBitcast:
		s.selectBitcast(v, &in)
	case ir.OpAlloca, ir.OpDynamicAlloca, ir.OpStackSave, ir.OpStackRestore, ir.OpVAStart:
		s.selectStack(v, &in)
	case ir.OpMemcpy, ir.OpMemmove, ir.OpMemset:
		s.selectBulk(&in)
	case ir.OpAtomicRMW, ir.OpCmpXchg, ir.OpFence:
		s.selectAtomic(v, &in)
	case ir.OpTypeID:
		s.emit(isa.MovImm, 4, s.def(v), 0, operand{}).Imm = s.typeID(s.symbolOf(in.Args[0]))
	case ir.OpIntrinsic:
		if !s.selectFrameIntrinsic(v, &in) {
			s.selectIntrinsic(v)
		}
	case ir.OpAsm:
		s.selectAsm(v)
	case ir.OpSelect:
		if s.f.Type(in.Args[0]) == ir.I1 {
			s.selectSelect(v, &in)
		} else {
			s.selectVector(v)
		}
	default:
		switch operandType := s.f.Type(in.Args[0]); {
		case in.Type.IsVector() || operandType.IsVector():
			s.selectVector(v)
		case in.Op == ir.OpICmp || in.Op == ir.OpFCmp || in.Op >= ir.OpSAddOverflow && in.Op <= ir.OpUMulOverflow:
			s.setIf(s.def(v), s.compare(v))
		case in.Type == ir.F80 || operandType == ir.F80:
			s.selectX87(v, &in)
		case in.Type.HasFloats() || operandType.HasFloats():
			s.selectFloat(v, &in)
		default:
			s.selectInteger(v, &in)
		}
	}
}

// refuse stops at an instruction that legalising should have removed.
func (s *selector) refuse(in *ir.Inst) {
	diag.Refuse(s.loc, "%s from %s to %s is not supported", in.Op, s.f.Type(in.Args[0]), in.Type)
}

// emit adds an instruction. The pointer is good until the next one is added.
func (s *selector) emit(op isa.Op, size uint8, dst, src isa.Reg, rm operand) *isa.Inst {
	if s.code.VEX {
		rm.mods |= isa.VEX
	}
	s.code.Insts = append(s.code.Insts, rm.inst(op, size, dst, src))
	in := &s.code.Insts[len(s.code.Insts)-1]
	in.Loc = uint32(s.loc)
	return in
}

func (s *selector) copy(dst, src isa.Reg) { s.emit(mir.Copy, 0, dst, 0, direct(src)) }

// temp returns a new register for a value of type t.
func (s *selector) temp(t ir.Type) isa.Reg { return s.code.NewValue(kindOf(t)) }

func kindOf(t ir.Type) mir.Value {
	switch bits := t.TotalBits(); {
	case t.IsWord():
		return mir.Value{Size: sizeOf(t)}
	case bits <= 64 && !t.IsVector():
		return mir.Value{Vector: true, Size: 8}
	case bits <= 128:
		return mir.Value{Vector: true, Size: 16}
	}
	return mir.Value{Vector: true, Size: 32}
}

// sizeOf returns the size of the instructions that compute with an integer or pointer.
func sizeOf(t ir.Type) uint8 {
	if t.Bits() > 32 {
		return 8
	}
	return 4
}

// bytesOf returns the size of a legal scalar or vector in memory.
func bytesOf(t ir.Type) uint8 { return uint8((t.TotalBits() + 7) / 8) }

// def returns the register that the code for v must write, exactly once. A struct has one register for
// each member, in a row.
func (s *selector) def(v ir.Value) isa.Reg {
	state := &s.values[v]
	if state.reg != 0 {
		return state.reg
	}
	if t := s.f.Type(v); !t.IsAggregate() {
		state.reg = s.temp(t)
	} else {
		state.reg = isa.FirstVirtual + isa.Reg(len(s.code.Values))
		for _, field := range s.f.Module.Aggregate(t).Fields {
			s.temp(field)
		}
	}
	return state.reg
}

// reg returns a register that holds v. It may emit code, but never code that harms the flags, unless
// v is the address of a thread-local symbol.
func (s *selector) reg(v ir.Value) isa.Reg {
	in := s.f.Inst(v)
	switch {
	case in.Op.IsConstant() || s.isSlot(in):
		return s.constantReg(v)
	case s.values[v].reg != 0:
		return s.values[v].reg
	case in.Op == ir.OpExtractValue:
		return s.def(in.Args[0]) + isa.Reg(in.Aux)
	}
	source := v
	for next := s.standsFor(in); next != 0; next = s.standsFor(s.f.Inst(source)) {
		if source = next; s.values[source].reg != 0 {
			break
		}
	}
	if source == v {
		return s.def(v)
	}
	r := s.reg(source)
	for ; v != source; v = s.f.Inst(v).Args[0] {
		s.values[v].reg = r
	}
	return r
}

// standsFor returns the operand of an instruction that needs no code and shares its operand's register.
func (s *selector) standsFor(in *ir.Inst) ir.Value {
	if in.Op != ir.OpFreeze && !in.Op.IsCast() {
		return 0
	}
	x := in.Args[0]
	from := s.f.Inst(x)
	if from.Op.IsConstant() || s.isSlot(from) {
		return 0
	}
	switch in.Op {
	case ir.OpFreeze, ir.OpPtrToInt, ir.OpIntToPtr:
		return x
	case ir.OpBitcast:
		if kindOf(in.Type) == kindOf(from.Type) {
			return x
		}
	case ir.OpTrunc:
		if in.Type.IsInt() && (in.Type != ir.I1 || in.Flags&ir.NUW != 0) {
			return x
		}
	case ir.OpZExt, ir.OpSExt:
		if in.Type.IsInt() && s.needsNoExtension(x, in.Op == ir.OpSExt) {
			return x
		}
	}
	return 0
}

// hasOneUse reports whether v is an instruction that can be folded into its user at no cost.
func (s *selector) hasOneUse(v ir.Value) bool {
	b := s.f.BlockOf(v)
	return b != 0 && s.values[v].uses == 1 && s.isAsHot(b)
}

// isAsHot reports whether code from b can move to the current block without entering a loop.
func (s *selector) isAsHot(b ir.Block) bool {
	return b == s.block || s.optimise && s.w.layout.loops.Of[b] == s.w.layout.loops.Of[s.block]
}

// foldable returns v's instruction if it is an op that can be folded into its only user.
func (s *selector) foldable(v ir.Value, op ir.Op) (ir.Inst, bool) {
	in := s.f.Inst(v)
	return *in, in.Op == op && s.hasOneUse(v)
}
