package intrinsic

import "mlirc/internal/ir"

func isConstant(s *site) ir.Value {
	if op := s.Op(s.args[0]); op == ir.OpConst || op == ir.OpBlob {
		return s.Const(ir.I1, 1)
	}
	return s.Const(ir.I1, 0)
}

// objectSize answers for a constant offset into a slot or a global, and otherwise says "unknown".
func objectSize(s *site) ir.Value {
	pointer, offset := s.args[0], int64(0)
	for range 8 {
		in := s.Inst(pointer)
		step, constant := int64(0), false
		if in.Op == ir.OpPtrAdd {
			step, constant = s.IntValue(s.Resolve(in.Args[1]))
		}
		if !constant {
			break
		}
		pointer, offset = s.Resolve(in.Args[0]), offset+step
	}
	var size int64
	switch in := s.Inst(pointer); {
	case in.Op == ir.OpAlloca:
		size, _ = s.IntValue(in.Args[0])
	case in.Op == ir.OpSymbol && hasFixedSize(s.Module.Symbol(ir.Symbol(in.Aux))):
		size = s.Module.SizeOf(s.Module.Symbol(ir.Symbol(in.Aux)).Type)
	default:
		return s.ConstInt(s.result, int64(s.number(1))-1)
	}
	if offset < 0 {
		return s.Const(s.result, 0)
	}
	return s.ConstInt(s.result, max(size-offset, 0))
}

func hasFixedSize(info *ir.SymbolInfo) bool {
	return info.Kind == ir.Global && info.Is(ir.Defined) && !info.Linkage.IsInterposable()
}

func alwaysTrue(s *site) ir.Value { return s.Const(ir.I1, 1) }

func canonicalFrameAddress(s *site) ir.Value {
	return s.Binary(ir.OpPtrAdd, s.Offset(s.call(AddressOfReturnAddress, ir.Ptr), 8), s.Cast(ir.OpSExt, ir.I64, s.args[0]))
}

func trap(s *site) ir.Value { return s.call(Trap, ir.Void) }

// frameAddress follows the chain of saved frame pointers. The selector gives the first.
func frameAddress(s *site) ir.Value {
	frame := s.call(FrameAddress, ir.Ptr, s.Const(ir.I32, 0))
	for range s.number(0) {
		frame = s.Load(ir.Ptr, frame, 8)
	}
	return frame
}

func returnAddress(s *site) ir.Value {
	if s.number(0) == 0 {
		return s.Load(ir.Ptr, s.call(AddressOfReturnAddress, ir.Ptr), 8)
	}
	return s.Load(ir.Ptr, s.Offset(frameAddress(s), 8), 8)
}

// The psABI's va_list, and the area in which a variadic function saves its register arguments.
const (
	generalOffset, vectorOffset, overflowArea, saveArea, vaListSize = 0, 4, 8, 16, 24
	generalEnd, vectorEnd                                           = 48, 176
)

func vaArg(s *site) ir.Value {
	list, t := s.args[0], s.result
	if t.IsAggregate() {
		return declined
	}
	size := ir.AlignUp(s.Module.SizeOf(t), 8)
	overflow := s.Load(ir.Ptr, s.Offset(list, overflowArea), 8)
	onStack := overflow
	if align := s.Module.AlignOf(t); align > 8 {
		onStack = s.call(PtrMask, ir.Ptr, s.Offset(overflow, align-1), s.ConstInt(ir.I64, -align))
	}
	address, next := onStack, s.Offset(onStack, size)
	if t != ir.F80 && size <= 16 {
		counter, step, end := s.Offset(list, generalOffset), size, int64(generalEnd)
		if t.HasFloats() || t.IsVector() {
			counter, step, end = s.Offset(list, vectorOffset), 16, vectorEnd
		}
		offset := s.Load(ir.I32, counter, 4)
		saved := s.Binary(ir.OpPtrAdd, s.Load(ir.Ptr, s.Offset(list, saveArea), 8), s.Cast(ir.OpZExt, ir.I64, offset))
		fits := s.compareInt(ir.ULE, offset, end-step)
		s.Store(counter, s.Select(fits, s.BinaryInt(ir.OpAdd, offset, step), offset), 4)
		address, next = s.Select(fits, saved, onStack), s.Select(fits, overflow, next)
	}
	s.Store(s.Offset(list, overflowArea), next, 8)
	return s.Load(t, address, 1)
}

func vaCopy(s *site) ir.Value {
	return s.Emit(ir.Inst{Op: ir.OpMemcpy, Mode: ir.AlignMode(8), Args: [3]ir.Value{s.args[0], s.args[1], s.Const(ir.I64, vaListSize)}})
}

func ptrMask(s *site) ir.Value {
	t := IntsOf(s.result)
	address := s.Binary(ir.OpAnd, s.Cast(ir.OpPtrToInt, t, s.args[0]), s.Resize(ir.OpZExt, t, s.args[1]))
	return s.Cast(ir.OpIntToPtr, s.result, address)
}

// initTrampoline writes: movabs $function, %r11; movabs $chain, %r10; jmp *%r11.
func initTrampoline(s *site) ir.Value {
	s.Module.ExecutableStack.Store(true)
	code := s.args[0]
	s.Store(code, s.Const(ir.I16, 0xbb49), 1)
	s.Store(s.Offset(code, 2), s.args[1], 1)
	s.Store(s.Offset(code, 10), s.Const(ir.I16, 0xba49), 1)
	s.Store(s.Offset(code, 12), s.args[2], 1)
	s.Store(s.Offset(code, 20), s.Const(ir.I16, 0xff49), 1)
	return s.Store(s.Offset(code, 22), s.Const(ir.I8, 0xe3), 1)
}

func loadRelative(s *site) ir.Value {
	entry := s.Binary(ir.OpPtrAdd, s.args[0], s.Resize(ir.OpSExt, ir.I64, s.args[1]))
	return s.Binary(ir.OpPtrAdd, s.args[0], s.Cast(ir.OpSExt, ir.I64, s.Load(ir.I32, entry, 4)))
}

// Assemble adds a piece of inline assembly that has side effects.
func Assemble(b *ir.Builder, result ir.Type, text, constraints string, args ...ir.Value) ir.Value {
	id := b.Module.InternAsm(ir.Asm{Text: text, Constraints: constraints, SideEffects: true})
	return b.Emit(b.WithList(ir.Inst{Op: ir.OpAsm, Type: result, Aux: id}, args...))
}

func readCycleCounter(s *site) ir.Value {
	return Assemble(&s.Builder, ir.I64, "rdtsc; shlq $$32, %rdx; orq %rdx, %rax", "={ax},~{dx},~{flags}")
}

func threadPointer(s *site) ir.Value { return Assemble(&s.Builder, ir.Ptr, "movq %fs:0, $0", "=r") }

// LLVM numbers the rounding modes zero, nearest, up, down; x86 numbers them nearest, down, up, zero.
// Each constant is a table of four two-bit entries, from one numbering to the other.
const (
	roundingFromX86 = 1 | 3<<2 | 2<<4 | 0<<6
	roundingToX86   = 3 | 0<<2 | 2<<4 | 1<<6
	x86RoundingBit  = 10
)

func (s *site) translateRounding(table uint64, mode ir.Value) ir.Value {
	return s.BinaryInt(ir.OpAnd, s.Binary(ir.OpLShr, s.Const(ir.I32, table), s.BinaryInt(ir.OpShl, mode, 1)), 3)
}

func getRounding(s *site) ir.Value {
	return s.translateRounding(roundingFromX86, s.BinaryInt(ir.OpLShr, s.CallLibrary("fegetround", ir.I32), x86RoundingBit))
}

func setRounding(s *site) ir.Value {
	s.CallLibrary("fesetround", ir.I32, s.BinaryInt(ir.OpShl, s.translateRounding(roundingToX86, s.args[0]), x86RoundingBit))
	return 0
}
