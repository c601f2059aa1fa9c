package lower

import (
	"math/bits"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/storage"
)

// Constants, symbol addresses and slot addresses are computed where they are used. In a loop, those
// that cost something are computed once before it, as values that the allocator can compute again
// when it has no register to spare.
type constants struct {
	data      []byte
	dataAlign int
	dataIndex map[string]uint32

	hoistedRegs  map[hoistKey]isa.Reg
	hoisted      []hoistedReg // index 0 ends a list
	firstHoisted []int32      // by block
}

type hoistKey struct {
	inst   isa.Inst
	before ir.Block
}

type hoistedReg struct {
	reg  isa.Reg
	next int32
}

func (c *constants) reset(blocks int) {
	if len(c.dataIndex) > 0 || c.dataIndex == nil {
		c.dataIndex = map[string]uint32{}
	}
	if len(c.hoistedRegs) > 0 || c.hoistedRegs == nil {
		c.hoistedRegs = map[hoistKey]isa.Reg{}
	}
	c.data, c.dataAlign = c.data[:0], 0
	c.hoisted, c.firstHoisted = append(c.hoisted[:0], hoistedReg{}), storage.Zeroed(c.firstHoisted, blocks)
}

// reserveData adds size zero bytes to the function's read-only data and returns their offset.
func (c *constants) reserveData(size, align int) uint32 {
	offset := int(ir.AlignUp(int64(len(c.data)), int64(align)))
	c.data, c.dataAlign = append(c.data, make([]byte, offset+size-len(c.data))...), max(c.dataAlign, align)
	return uint32(offset)
}

// inData returns read-only memory that holds content, padded and aligned to a power of two.
func (c *constants) inData(content []byte) operand {
	offset, known := c.dataIndex[string(content)]
	if !known {
		size := 1 << bits.Len(uint(len(content)-1))
		offset = c.reserveData(size, size)
		copy(c.data[offset:], content)
		c.dataIndex[string(content)] = offset
	}
	return referring(isa.RefData, offset)
}

// dataOf returns memory that holds a constant. A vector has at least 16 bytes.
func (s *selector) dataOf(v ir.Value) operand {
	content, least := s.f.Bytes(v), 4
	if s.f.Type(v).IsVector() {
		least = 16
	}
	if len(content) < least {
		content = append(slices.Clip(content), make([]byte, least-len(content))...)
	}
	return s.inData(content)
}

// reachOf says how code finds the address of a symbol.
func (s *selector) reachOf(symbol ir.Symbol) isa.RefKind {
	info, shared := s.f.Module.Symbol(symbol), s.w.options.Shared
	local := info.Kind == ir.Label || info.Linkage.IsLocal() ||
		info.Linkage != ir.ExternWeak && (info.Visibility != ir.DefaultVisibility ||
			!shared && info.Is(ir.DSOLocal) && info.Is(ir.Defined) && info.Linkage != ir.AvailableExternally)
	switch {
	case !info.Is(ir.ThreadLocal) && local && info.Kind != ir.IFunc:
		return isa.RefSymbol
	case !info.Is(ir.ThreadLocal):
		return isa.RefGOT
	case shared:
		return isa.RefTLSDynamic
	case local && info.Is(ir.Defined):
		return isa.RefTLSOffset
	}
	return isa.RefTLSGOT
}

// symbolOf returns the symbol whose address v is, or zero.
func (s *selector) symbolOf(v ir.Value) ir.Symbol {
	if in := s.f.Inst(v); in.Op == ir.OpSymbol {
		return ir.Symbol(in.Aux)
	}
	return 0
}

// isSimpleConstant reports whether recipeOf applies to v.
func (s *selector) isSimpleConstant(v ir.Value) bool {
	in := s.f.Inst(v)
	if in.Op == ir.OpSymbol {
		return !s.f.Module.Symbol(ir.Symbol(in.Aux)).Is(ir.ThreadLocal)
	}
	return in.Op.IsConstant() || s.isSlot(in)
}

// A recipe is one instruction that computes a value from no register.
type recipe struct {
	op   isa.Op
	size uint8
	from operand
	imm  int64
}

func (s *selector) follow(r recipe, dst isa.Reg) { s.emit(r.op, r.size, dst, 0, r.from).Imm = r.imm }

// recipeOf returns the recipe of a simple constant. Undef and poison are zero.
func (s *selector) recipeOf(v ir.Value) recipe {
	in := *s.f.Inst(v)
	switch size := kindOf(in.Type).Size; {
	case in.Op == ir.OpAlloca:
		return recipe{op: isa.Lea, size: 8, from: inSlot(s.slotOf(v), 0)}
	case in.Op == ir.OpSymbol && s.reachOf(ir.Symbol(in.Aux)) == isa.RefGOT:
		return recipe{op: isa.Mov, size: 8, from: referring(isa.RefGOT, in.Aux)}
	case in.Op == ir.OpSymbol:
		return recipe{op: isa.Lea, size: 8, from: referring(isa.RefSymbol, in.Aux)}
	case in.Type.IsWord():
		return recipe{op: isa.MovImm, size: size, imm: int64(in.Bits())}
	case in.Op != ir.OpBlob && in.Bits() == 0:
		return recipe{op: isa.ZeroVector, size: 16}
	case in.Op == ir.OpConst && in.Type.IsVector() && in.Bits() == in.Type.Mask() && size == 16:
		return recipe{op: isa.OnesVector, size: size}
	case size >= 16:
		return recipe{op: isa.Movaps, size: size, from: s.dataOf(v)}
	case in.Type == ir.F64:
		return recipe{op: isa.Movsd, size: 16, from: s.dataOf(v)}
	}
	return recipe{op: isa.Movss, size: 16, from: s.dataOf(v)}
}

// into puts v in dst, which may be a machine register.
func (s *selector) into(dst isa.Reg, v ir.Value) {
	if s.isSimpleConstant(v) {
		s.follow(s.recipeOf(v), dst)
	} else {
		s.copy(dst, s.reg(v))
	}
}

func (s *selector) constantReg(v ir.Value) isa.Reg {
	if !s.isSimpleConstant(v) {
		return s.threadLocalAddress(s.symbolOf(v))
	}
	return s.regFrom(s.recipeOf(v), s.f.Type(v))
}

// regFrom returns a register of type t that holds a recipe's value.
func (s *selector) regFrom(r recipe, t ir.Type) isa.Reg {
	isFree := r.op == isa.MovImm && r.imm == int64(int32(r.imm)) || r.from.refKind == isa.RefSlot
	before := s.hoistTarget()
	if isFree || before == 0 {
		dst := s.temp(t)
		s.follow(r, dst)
		return dst
	}
	key := hoistKey{s.instOf(r), before}
	key.inst.Size = max(key.inst.Size, kindOf(t).Size)
	reg, known := s.hoistedRegs[key]
	if !known {
		reg = s.rematerialisable(r, t, false)
		s.hoistedRegs[key] = reg
		s.hoisted = append(s.hoisted, hoistedReg{reg, s.firstHoisted[before]})
		s.firstHoisted[before] = int32(len(s.hoisted) - 1)
	} else if value := s.code.Value(reg); value.Size < kindOf(t).Size {
		value.Size = kindOf(t).Size
	}
	return reg
}

func (s *selector) instOf(r recipe) isa.Inst {
	s.follow(r, 0)
	last := len(s.code.Insts) - 1
	in := s.code.Insts[last]
	s.code.Insts, in.Loc = s.code.Insts[:last], 0
	return in
}

func (s *selector) rematerialisable(r recipe, t ir.Type, floating bool) isa.Reg {
	value := kindOf(t)
	value.Floating, value.Remat = floating, uint32(len(s.code.Remats))
	s.code.Remats = append(s.code.Remats, s.instOf(r))
	return s.code.NewValue(value)
}

// hoistTarget returns the block before the current loop, if computing there saves work.
func (s *selector) hoistTarget() ir.Block {
	if !s.optimise {
		return 0
	}
	l := &s.w.layout
	before := l.dominators.Idom[l.loops.All[l.loops.Of[s.block]].Header]
	if before == 0 || l.frequencies.Block[s.block] < 1.5*l.frequencies.Block[before] {
		return 0
	}
	return before
}

func (s *selector) emitHoisted(b ir.Block) {
	for i := s.firstHoisted[b]; i != 0; i = s.hoisted[i].next {
		reg := s.hoisted[i].reg
		in := s.code.Remats[s.code.Value(reg).Remat]
		in.Regs[isa.Dst], in.Loc = reg, uint32(s.loc)
		s.code.Insts = append(s.code.Insts, in)
	}
}

func (s *selector) threadLocalAddress(symbol ir.Symbol) isa.Reg {
	address, kind := s.temp(ir.Ptr), s.reachOf(symbol)
	threadPointer := operand{mods: isa.Memory | isa.FS}
	switch part := s.temp(ir.Ptr); kind {
	case isa.RefTLSOffset:
		s.emit(isa.Mov, 8, part, 0, threadPointer)
		s.emit(isa.Lea, 8, address, 0, operand{mods: isa.Memory, base: part, refKind: kind, ref: uint32(symbol)})
	case isa.RefTLSGOT:
		s.emit(isa.Mov, 8, part, 0, referring(kind, uint32(symbol)))
		s.emit(isa.Add, 8, address, part, threadPointer)
	default:
		s.frame.calls = true
		s.emit(mir.ThreadAddr, 8, 0, 0, operand{ref: uint32(symbol)}).Imm = mir.WithFixed(0, mir.CallerSaved)
		s.copy(address, isa.RAX)
	}
	return address
}
