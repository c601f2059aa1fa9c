package lower

import (
	"math/bits"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

func (s *selector) selectLoad(v ir.Value, in *ir.Inst) {
	s.load(s.def(v), in.Type, s.address(in.Args[0]))
}

// load reads exactly the bytes of t, and extends an integer with zeros.
func (s *selector) load(dst isa.Reg, t ir.Type, from operand) {
	switch size := bytesOf(t); {
	case t.IsWord() && size == 1:
		s.emit(isa.Movzx8, 4, dst, 0, from)
	case t.IsWord() && size == 2:
		s.emit(isa.Movzx16, 4, dst, 0, from)
	case t.IsWord():
		s.emit(isa.Mov, size, dst, 0, from)
	case size == 2:
		half := s.temp(ir.I16)
		s.load(half, ir.I16, from)
		s.emit(isa.MovToVector, 4, dst, 0, direct(half))
	case size == 4:
		s.emit(isa.Movss, 16, dst, 0, from)
	case size == 8:
		s.emit(isa.Movsd, 16, dst, 0, from)
	case t == ir.F80:
		s.x87(isa.Fldt, from)
		s.popX87(dst, t)
	default:
		s.emit(isa.Movups, size, dst, 0, from)
	}
}

func (s *selector) selectStore(in *ir.Inst) {
	pointer, value := in.Args[0], in.Args[1]
	if t := s.f.Type(value); in.Flags.Ordering() == ir.SequentiallyConsistent && t.IsWord() {
		s.emit(isa.Xchg, bytesOf(t), s.temp(t), s.reg(value), s.address(pointer))
	} else if !in.Flags.IsPlainAccess() || !s.updateInPlace(pointer, value) {
		s.store(s.address(pointer), value)
		if in.Flags.Ordering() == ir.SequentiallyConsistent {
			s.emit(isa.Mfence, 0, 0, 0, operand{})
		}
	}
}

func (s *selector) store(to operand, value ir.Value) {
	in := *s.f.Inst(value)
	size := bytesOf(in.Type)
	if in.Op == ir.OpConst && !in.Type.IsWord() && size <= 8 && (in.Bits() == 0 || !in.Type.IsVector()) {
		value = s.f.Const(ir.Int(8*int(size)), in.Bits())
	}
	if n, ok := s.immediate(value); ok {
		s.emit(isa.MovImm, size, 0, 0, to).Imm = n
	} else if in.Type == ir.F80 {
		s.pushX87(value)
		s.x87(isa.Fstpt, to)
	} else {
		s.storeReg(s.f.Type(value), to, s.reg(value))
	}
}

func (s *selector) storeReg(t ir.Type, to operand, value isa.Reg) {
	switch size := bytesOf(t); {
	case t.IsWord():
		s.emit(isa.MovStore, size, 0, value, to)
	case size == 2:
		half := s.temp(ir.I16)
		s.emit(isa.MovFromVector, 4, half, value, operand{})
		s.storeReg(ir.I16, to, half)
	case size == 4:
		s.emit(isa.MovssStore, 16, 0, value, to)
	case size == 8:
		s.emit(isa.MovsdStore, 16, 0, value, to)
	default:
		s.emit(isa.MovupsStore, size, 0, value, to)
	}
}

// updateInPlace emits *pointer = *pointer op y as one instruction, if value is that.
func (s *selector) updateInPlace(pointer, value ir.Value) bool {
	in := *s.f.Inst(value)
	forms := aluOps[in.Op]
	if forms.store == 0 || !in.Type.IsWord() || !s.hasOneUse(value) {
		return false
	}
	readsTarget := func(v ir.Value) bool { return s.isFoldableLoad(v) && s.isSameAddress(s.f.Inst(v).Args[0], pointer) }
	y := in.Args[1]
	if in.Op.IsCommutative() && readsTarget(y) {
		y = in.Args[0]
	} else if !readsTarget(in.Args[0]) {
		return false
	}
	if n, ok := s.immediate(y); ok {
		s.emit(forms.immediate, bytesOf(in.Type), 0, 0, s.address(pointer)).Imm = n
	} else {
		s.emit(forms.store, bytesOf(in.Type), 0, s.reg(y), s.address(pointer))
	}
	return true
}

func (s *selector) isSameAddress(x, y ir.Value) bool {
	return x == y || s.f.Op(x) == ir.OpPtrAdd && *s.f.Inst(x) == *s.f.Inst(y)
}

// maxInlinePieces is how many of the widest moves may stand for a call of memcpy or memset.
const maxInlinePieces = 8

// eachPiece covers length bytes with equal pieces, the last of which may overlap the one before.
func (s *selector) eachPiece(length int64, visit func(t ir.Type, offset int64)) {
	if length == 0 {
		return
	}
	size := min(int64(1)<<(bits.Len64(uint64(length))-1), s.widestMove())
	offset := int64(0)
	for ; offset+size <= length; offset += size {
		visit(pieceType(size), offset)
	}
	if rest := length - offset; rest > 0 {
		size = 1 << bits.Len64(uint64(rest-1))
		visit(pieceType(size), length-size)
	}
}

func pieceType(size int64) ir.Type {
	if size > 8 {
		return ir.Vector(int(size), ir.I8)
	}
	return ir.Int(8 * int(size))
}

func (s *selector) widestMove() int64 {
	if s.features.Has(cpu.AVX) {
		return 32
	}
	return 16
}

// copyInline copies a few bytes. With overlapping it reads everything first.
func (s *selector) copyInline(to, from operand, length int64, overlapping bool) {
	var held [maxInlinePieces + 1]isa.Reg
	count := 0
	s.eachPiece(length, func(t ir.Type, offset int64) {
		held[count] = s.temp(t)
		if s.load(held[count], t, from.plus(offset)); overlapping {
			count++
		} else {
			s.storeReg(t, to.plus(offset), held[0])
		}
	})
	if count = 0; overlapping {
		s.eachPiece(length, func(t ir.Type, offset int64) {
			s.storeReg(t, to.plus(offset), held[count])
			count++
		})
	}
}

// copyBytes copies between distinct places without a call.
func (s *selector) copyBytes(to operand, from ir.Value, length int64) {
	if length <= maxInlinePieces*s.widestMove() {
		s.copyInline(to, s.address(from), length, false)
		return
	}
	s.into(isa.RSI, from)
	s.emit(isa.Lea, 8, isa.RDI, 0, to)
	s.into(isa.RCX, s.f.ConstInt(ir.I64, length))
	s.emit(isa.Movs, 1, 0, 0, operand{mods: isa.Rep})
}

func (s *selector) selectBulk(in *ir.Inst) {
	to, source, count := in.Args[0], in.Args[1], in.Args[2]
	length, isSmall := s.f.IntValue(count)
	isSmall = isSmall && uint64(length) <= uint64(maxInlinePieces*s.widestMove())
	switch {
	case isSmall && in.Op != ir.OpMemset:
		s.copyInline(s.address(to), s.address(source), length, in.Op == ir.OpMemmove)
	case isSmall && s.f.Op(source) == ir.OpConst:
		s.fillInline(s.address(to), s.f.Inst(source).Bits(), length)
	case in.Flags&ir.AlwaysExpand != 0:
		op, sourceReg := isa.Movs, isa.RSI
		if in.Op == ir.OpMemset {
			op, sourceReg = isa.Stos, isa.RAX
		}
		regs := [...]isa.Reg{s.reg(to), s.reg(source), s.reg(count)}
		for i, fixed := range [...]isa.Reg{isa.RDI, sourceReg, isa.RCX} {
			s.copy(fixed, regs[i])
		}
		s.emit(op, 1, 0, 0, operand{mods: isa.Rep})
	default:
		s.callLibrary(in.Op.String(), in.Args[:])
	}
}

func (s *selector) fillInline(to operand, value uint64, length int64) {
	var pattern isa.Reg
	s.eachPiece(length, func(t ir.Type, offset int64) {
		if t.IsWord() {
			s.store(to.plus(offset), s.f.Const(t, value*0x0101010101010101))
			return
		}
		if pattern == 0 {
			pattern = s.reg(s.f.Const(t, value))
		}
		s.storeReg(t, to.plus(offset), pattern)
	})
}

func (s *selector) selectAtomic(v ir.Value, in *ir.Inst) {
	if in.Op == ir.OpFence {
		if in.Flags.Ordering() == ir.SequentiallyConsistent && in.Flags&ir.SingleThread == 0 {
			s.emit(isa.Mfence, 0, 0, 0, operand{})
		}
		return
	}
	size, target, value := bytesOf(in.Type), s.address(in.Args[0]), s.reg(in.Args[in.Op.Arity()-1])
	locked := target
	locked.mods |= isa.Lock
	switch {
	case in.Op == ir.OpCmpXchg:
		s.into(isa.RAX, in.Args[1])
		s.emit(isa.Cmpxchg, size, 0, value, locked)
		s.copy(s.def(v), isa.RAX)
	case ir.RMW(in.Aux) == ir.RMWXchg:
		s.emit(isa.Xchg, size, s.def(v), value, target)
	case ir.RMW(in.Aux) == ir.RMWSub:
		negated := s.temp(in.Type)
		s.emit(isa.Neg, sizeOf(in.Type), negated, 0, direct(value))
		s.emit(isa.Xadd, size, s.def(v), negated, locked)
	case ir.RMW(in.Aux) == ir.RMWAdd:
		s.emit(isa.Xadd, size, s.def(v), value, locked)
	default:
		s.refuse(in)
	}
}
