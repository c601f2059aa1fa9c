package rules

import (
	"bytes"
	"cmp"
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// Expand applies the definition of v's operation where that gives something simpler: a load from a
// constant, an intrinsic that only advises, a call of the C library. It adds instructions before v,
// and returns what replaces v, which is zero if v has no result. Once late is set, it also gives the
// cautious answer to questions that more optimisation might have settled. v's operands are resolved.
func Expand(f *ir.Func, v ir.Value, late bool) (with ir.Value, expanded bool) {
	b, in := f.BuildBefore(v), *f.Inst(v)
	switch in.Op {
	case ir.OpLoad:
		if in.Flags&ir.Volatile == 0 && in.Flags.Ordering() <= ir.Monotonic {
			if symbol, offset := symbolAt(f, in.Args[0]); symbol != 0 {
				with = loadConstant(f, in.Type, symbol, offset)
			}
		}
	case ir.OpMemcpy, ir.OpMemmove, ir.OpMemset:
		size, known := f.IntValue(in.Args[2])
		return 0, in.Flags&ir.Volatile == 0 && (known && size == 0 || in.Args[0] == in.Args[1])
	case ir.OpFDiv:
		if inverse := reciprocal(f, in.Args[1], in.Flags); inverse != 0 {
			in.Op, in.Args[1] = ir.OpFMul, inverse
			with = b.Emit(in)
		}
	case ir.OpInsertElement, ir.OpExtractElement, ir.OpShuffle:
		with = expandVector(&b, in)
	case ir.OpICmp:
		if x, y := pointsInside(f, in.Args[0]), pointsInside(f, in.Args[1]); x != 0 && y != 0 && x != y && in.Pred().IsEquality() {
			with = f.Const(ir.I1, bit(in.Pred() == ir.NE))
		}
	case ir.OpFCmp:
		if f.Op(in.Args[0]) == ir.OpFPExt {
			with = narrowFloats(&b, in, f.Type(f.Inst(in.Args[0]).Args[0]), in.Type)
		}
	case ir.OpFPTrunc:
		// A double has more than twice a float's precision, so rounding twice is rounding once.
		if wide := *f.Inst(in.Args[0]); wide.Op >= ir.OpFAdd && wide.Op <= ir.OpFDiv && wide.Type == ir.F64 && in.Type == ir.F32 {
			wide.Flags = 0
			with = narrowFloats(&b, wide, in.Type, in.Type)
		}
	case ir.OpIntrinsic:
		return expandIntrinsic(&b, v, late)
	case ir.OpCall:
		with = expandCall(&b, v)
	}
	return with, with != 0
}

// FillsFromConstant reports whether a memcpy fills a whole slot from a constant global that is aligned as well.
func FillsFromConstant(f *ir.Func, memcpy ir.Value) bool {
	in := f.Inst(memcpy)
	slot, table := f.Inst(in.Args[0]), f.Inst(in.Args[1])
	size, _ := f.IntValue(in.Args[2])
	return slot.Op == ir.OpAlloca && table.Op == ir.OpSymbol && in.Flags.IsPlainAccess() && size == ObjectSize(f, in.Args[0]) &&
		constantData(f.Module, ir.Symbol(table.Aux)) != nil && ObjectSize(f, in.Args[1]) >= size && f.Module.Symbol(ir.Symbol(table.Aux)).Align >= slot.Align()
}

// pointsInside returns the slot or the global that pointer is strictly inside of, or zero. The linker
// may merge globals whose address does not matter.
func pointsInside(f *ir.Func, pointer ir.Value) ir.Value {
	base, offset := SplitOffset(f, pointer)
	if offset < 0 || offset >= ObjectSize(f, base) || f.Op(base) == ir.OpSymbol && f.Module.Symbol(ir.Symbol(f.Inst(base).Aux)).Is(ir.UnnamedAddr) {
		return 0
	}
	return base
}

// narrowFloats does a binary operation in a narrower type, if both operands are exactly of that type.
func narrowFloats(b *ir.Builder, in ir.Inst, narrow, result ir.Type) ir.Value {
	cast := func(op ir.Op, to ir.Type, x ir.Value) ir.Value {
		return Fold(b.Func, ir.Inst{Op: op, Type: to, Args: [3]ir.Value{x}})
	}
	for i, arg := range in.Args[:2] {
		arg = b.Resolve(arg)
		switch source := *b.Inst(arg); {
		case source.Op == ir.OpFPExt && b.Type(source.Args[0]) == narrow:
			in.Args[i] = b.Resolve(source.Args[0])
		case source.Op != ir.OpConst:
			return 0
		default:
			if in.Args[i] = cast(ir.OpFPTrunc, narrow, arg); in.Args[i] == 0 || cast(ir.OpFPExt, source.Type, in.Args[i]) != arg {
				return 0
			}
		}
	}
	in.Type = result
	return b.Emit(in)
}

func expandIntrinsic(b *ir.Builder, v ir.Value, late bool) (with ir.Value, expanded bool) {
	f, args := b.Func, b.Args(v)
	switch id := intrinsic.ID(f.Inst(v).Aux); {
	case id == intrinsic.Assume:
		return 0, true
	case id == intrinsic.Expect, id == intrinsic.ExpectWithProbability:
		return args[0], true
	case id == intrinsic.IsConstant && late && !f.Op(args[0]).IsConstant():
		return f.Const(ir.I1, 0), true
	case id == intrinsic.ObjectSize:
		base, offset := SplitOffset(f, args[0])
		if size := ObjectSize(f, base); size >= 0 && offset >= 0 && offset <= size {
			return f.ConstInt(f.Type(v), size-offset), true
		} else if wantsMinimum, _ := f.IntValue(args[1]); late {
			return f.ConstInt(f.Type(v), ^wantsMinimum), true
		}
		return 0, false
	}
	with = intrinsic.Fold(f, v)
	return with, with != 0
}

// ObjectSize returns the bytes of a slot, or of a global that this module defines for good. It
// returns -1 for any other pointer.
func ObjectSize(f *ir.Func, pointer ir.Value) int64 {
	switch in := f.Inst(pointer); in.Op {
	case ir.OpAlloca:
		return f.Inst(in.Args[0]).Int()
	case ir.OpSymbol:
		if info := f.Module.Symbol(ir.Symbol(in.Aux)); isFinal(info) {
			return f.Module.SizeOf(info.Type)
		}
	}
	return -1
}

func isFinal(info *ir.SymbolInfo) bool {
	return info.Kind == ir.Global && info.Is(ir.Defined) && !info.Linkage.IsInterposable() && info.Linkage != ir.Appending
}

// SplitOffset returns pointer as a base and a constant offset, which is too small to wrap.
func SplitOffset(f *ir.Func, pointer ir.Value) (ir.Value, int64) {
	const limit = 1 << 40
	pointer = f.Resolve(pointer)
	if in := f.Inst(pointer); in.Op == ir.OpPtrAdd {
		if offset, known := f.IntValue(f.Resolve(in.Args[1])); known && offset > -limit && offset < limit {
			return f.Resolve(in.Args[0]), offset
		}
	}
	return pointer, 0
}

// symbolAt returns the symbol that pointer is a constant distance from, or zero.
func symbolAt(f *ir.Func, pointer ir.Value) (ir.Symbol, int64) {
	if base, offset := SplitOffset(f, pointer); f.Op(base) == ir.OpSymbol {
		return ir.Symbol(f.Inst(base).Aux), offset
	}
	return 0, 0
}

// constantData returns the contents of a global that never changes, or nil.
func constantData(m *ir.Module, symbol ir.Symbol) *ir.Data {
	if info := m.Symbol(symbol); info.Is(ir.Constant) && isFinal(info) && !info.Is(ir.ExternallyInitialised) {
		return &info.Data
	}
	return nil
}

// loadConstant returns what a load of t reads at an offset of a constant global, or zero if that is
// not known or not a constant.
func loadConstant(f *ir.Func, t ir.Type, symbol ir.Symbol, offset int64) ir.Value {
	const maxBytes = 256
	data, size := constantData(f.Module, symbol), f.Module.StoreSize(t)
	if data == nil || size > maxBytes || offset < 0 || offset > f.Module.SizeOf(f.Module.Symbol(symbol).Type)-size {
		return 0
	}
	i, _ := slices.BinarySearchFunc(data.Refs, offset, func(ref ir.DataRef, at int64) int {
		return cmp.Compare(ref.Offset+int64(ref.Size)-1, at)
	})
	if i == len(data.Refs) || data.Refs[i].Offset >= offset+size {
		return constantAt(f, t, data.Bytes, offset)
	}
	ref := data.Refs[i]
	if t == ir.Ptr && ref == (ir.DataRef{Offset: offset, Symbol: ref.Symbol, Size: 8}) && f.Module.Symbol(ref.Symbol).Kind != ir.Label {
		return f.Address(ref.Symbol)
	}
	return 0
}

// constantString returns the bytes before the first zero at pointer, if they are constant.
func constantString(f *ir.Func, pointer ir.Value) (text []byte, known bool) {
	symbol, offset := symbolAt(f, pointer)
	data := constantData(f.Module, symbol)
	if data == nil || len(data.Refs) != 0 || offset < 0 || offset > int64(len(data.Bytes)) {
		return nil, false
	}
	text, _, known = bytes.Cut(data.Bytes[offset:], []byte{0})
	return text, known || int64(len(data.Bytes)) < ObjectSize(f, f.Address(symbol))
}
