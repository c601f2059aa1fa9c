package lower

import (
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// An operand is the r/m part of an instruction: a register, or with isa.Memory an address.
type operand struct {
	base, index isa.Reg
	disp        int32
	ref         uint32
	mods        isa.Mods
	scale       uint8
	refKind     isa.RefKind
}

func direct(r isa.Reg) operand            { return operand{base: r} }
func at(base isa.Reg, disp int32) operand { return operand{mods: isa.Memory, base: base, disp: disp} }

func referring(kind isa.RefKind, ref uint32) operand {
	return operand{mods: isa.Memory, refKind: kind, ref: ref}
}

func inSlot(slot uint32, offset int64) operand { return referring(isa.RefSlot, slot).plus(offset) }

func (o operand) plus(offset int64) operand {
	o.disp += int32(offset)
	return o
}

func (o *operand) inst(op isa.Op, size uint8, dst, src isa.Reg) isa.Inst {
	return isa.Inst{
		Op: op, Size: size, Mods: o.mods, Scale: o.scale, RefKind: o.refKind, Ref: o.ref, Disp: o.disp,
		Regs: [isa.SlotCount]isa.Reg{isa.Dst: dst, isa.Src: src, isa.RM: o.base, isa.Index: o.index},
	}
}

// maxDisplacement leaves room in 32 bits for a frame offset, a symbol's distance or an inline copy.
const maxDisplacement = 1 << 24

// rm returns v as the r/m operand of an instruction that reads exactly v's bytes from memory: a load
// or a constant is folded where possible.
func (s *selector) rm(v ir.Value) operand {
	if s.isFoldableLoad(v) {
		return s.address(s.f.Inst(v).Args[0])
	}
	if in := s.f.Inst(v); (in.Op == ir.OpConst && in.Bits() != 0 || in.Op == ir.OpBlob) && !in.Type.IsWord() && s.hoistTarget() == 0 {
		return s.dataOf(v)
	}
	return direct(s.reg(v))
}

// rmWide is rm for an instruction that reads size bytes, which may be more than v has.
func (s *selector) rmWide(v ir.Value, size uint8) operand {
	if bytesOf(s.f.Type(v)) < size {
		return direct(s.reg(v))
	}
	return s.rm(v)
}

// isFoldableLoad reports whether v is a load that the current instruction can do itself.
func (s *selector) isFoldableLoad(v ir.Value) bool {
	in := s.f.Inst(v)
	return in.Op == ir.OpLoad && s.values[v].uses == 1 && s.values[v].epoch == s.values[s.root].epoch &&
		in.Flags.IsPlainAccess() && s.values[v].reg == 0
}

// immediate returns v as the immediate of an instruction of v's size, if it is a constant that fits.
func (s *selector) immediate(v ir.Value) (int64, bool) {
	in := s.f.Inst(v)
	if in.Op != ir.OpConst || !in.Type.IsWord() {
		return 0, false
	}
	if in.Type == ir.I1 {
		return int64(in.Bits()), true
	}
	n := in.Int()
	return n, n == int64(int32(n))
}

// A sum is base + index<<scale + disp over IR values, as one address computes it.
type sum struct {
	base, index ir.Value
	scale       uint8
	disp        int64
}

// address returns the memory that a pointer points to, folding what it can of the pointer's arithmetic.
func (s *selector) address(pointer ir.Value) operand {
	total := s.matchSum(pointer, false)
	if base := s.f.Inst(total.base); base.Op == ir.OpSymbol && s.reachOf(ir.Symbol(base.Aux)) == isa.RefTLSOffset {
		o := referring(isa.RefTLSOffset, base.Aux).plus(total.disp)
		if o.mods |= isa.FS; total.index != 0 {
			o.index, o.scale = s.reg(total.index), total.scale
		}
		return o
	}
	return s.operandOf(total)
}

func (s *selector) operandOf(total sum) operand {
	o := operand{mods: isa.Memory, scale: total.scale, disp: int32(total.disp)}
	switch base := s.f.Inst(total.base); {
	case s.isSlot(base):
		o.refKind, o.ref = isa.RefSlot, s.slotOf(total.base)
	case base.Op == ir.OpSymbol && total.index == 0 && s.reachOf(ir.Symbol(base.Aux)) == isa.RefSymbol:
		o.refKind, o.ref = isa.RefSymbol, base.Aux
	case total.base != 0:
		o.base = s.reg(total.base)
	}
	if total.index != 0 {
		o.index = s.reg(total.index)
	}
	return o
}

// matchSum takes v apart. If isRoot, v is the instruction being selected, and is taken apart whatever
// its uses. All terms have v's width, so the sum wraps as they do.
func (s *selector) matchSum(v ir.Value, isRoot bool) sum {
	total := sum{base: v}
	for range 6 {
		in := s.f.Inst(total.base)
		if in.Op != ir.OpPtrAdd && in.Op != ir.OpAdd {
			break
		}
		x, y, isFirst := in.Args[0], in.Args[1], isRoot && total.base == v
		if n, ok := s.immediate(y); ok {
			if !total.add(n) {
				break
			}
			if !isFirst && !s.foldsOffset(total.base, isRoot) {
				total.disp -= n
				break
			}
		} else if total.index == 0 && (isFirst || s.foldsIndex(total.base, isRoot)) {
			if _, scaled := s.scaleOf(x, isRoot); scaled && in.Op == ir.OpAdd {
				x, y = y, x
			}
			total.index = y
			s.matchIndex(&total, isRoot)
		} else {
			break
		}
		total.base = x
	}
	return total
}

func (total *sum) add(n int64) bool {
	if disp := total.disp + n; disp > -maxDisplacement && disp < maxDisplacement {
		total.disp = disp
		return true
	}
	return false
}

// foldsOffset reports whether to use x and a displacement for v = x + constant. If v goes round a loop,
// that would keep x alive beside its successor.
func (s *selector) foldsOffset(v ir.Value, isArithmetic bool) bool {
	x := s.f.Inst(s.f.Inst(v).Args[0])
	if x.Op == ir.OpAlloca || x.Op == ir.OpSymbol {
		return true
	}
	if state := &s.values[v]; state.carried || isArithmetic && state.uses > 1 {
		return false
	}
	return s.f.Type(v) == ir.Ptr || s.isAsHot(s.f.BlockOf(v))
}

// foldsIndex reports whether to use x and y for v = x + y: if that makes the addition vanish.
func (s *selector) foldsIndex(v ir.Value, isArithmetic bool) bool {
	state := &s.values[v]
	return s.hasOneUse(v) || !isArithmetic && !state.carried && s.f.BlockOf(v) == s.block && (state.addresses == state.uses || state.reg == 0)
}

func (s *selector) scaleOf(v ir.Value, isArithmetic bool) (scale uint8, ok bool) {
	in := s.f.Inst(v)
	if in.Op != ir.OpShl || !s.isAsHot(s.f.BlockOf(v)) && isArithmetic {
		return 0, false
	}
	n, ok := s.immediate(in.Args[1])
	return uint8(n), ok && n >= 1 && n <= 3
}

func (s *selector) matchIndex(total *sum, isArithmetic bool) {
	if scale, ok := s.scaleOf(total.index, isArithmetic); ok {
		total.index, total.scale = s.f.Inst(total.index).Args[0], scale
	}
	if in := s.f.Inst(total.index); in.Op == ir.OpAdd && s.foldsOffset(total.index, isArithmetic) {
		if n, ok := s.immediate(in.Args[1]); ok && total.add(n<<total.scale) {
			total.index = in.Args[0]
		}
	}
}
