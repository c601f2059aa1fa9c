package intrinsic

// Masked accesses need no branches: a lane that is off uses a scratch slot in place of its address.
// Predicated arithmetic ignores its mask, since the lanes that are off are poison.

import (
	"math/big"

	"mlirc/internal/ir"
)

// eachAddress visits the address that each lane of a masked access uses, leaving out the lanes that
// are known to be off. A packed access takes consecutive elements for the lanes that are on.
func (s *site) eachAddress(pointer, mask ir.Value, elem ir.Type, packed bool, visit func(lane int, address ir.Value)) {
	size := s.Module.SizeOf(elem)
	scratch := s.Slot(size, s.Module.AlignOf(elem))
	for lane := range s.Type(mask).Lanes() {
		known := s.Op(mask) == ir.OpConst || s.Op(mask) == ir.OpBlob
		if known && s.Func.Lane(mask, lane) == 0 {
			continue
		}
		on, address := s.lane(mask, lane), s.lane(pointer, lane)
		if packed {
			pointer = s.Binary(ir.OpPtrAdd, pointer, s.Select(on, s.ConstInt(ir.I64, size), s.Const(ir.I64, 0)))
		} else if s.Type(pointer) == ir.Ptr {
			address = s.Offset(pointer, int64(lane)*size)
		}
		if !known {
			address = s.Select(on, address, scratch)
		}
		visit(lane, address)
	}
}

// isPlain reports whether a masked access takes every one of consecutive elements.
func (s *site) isPlain(pointer, mask ir.Value, t ir.Type) bool {
	return s.Type(pointer) == ir.Ptr && mask == s.Const(s.Type(mask), 1) && int64(t.Bits()) == 8*s.Module.SizeOf(t.Elem())
}

func (s *site) loadLanes(packed bool) ir.Value {
	if s.isPlain(s.args[0], s.args[1], s.result) {
		return s.Load(s.result, s.args[0], 1)
	}
	loaded := s.Undef(s.result)
	s.eachAddress(s.args[0], s.args[1], s.result.Elem(), packed, func(lane int, address ir.Value) {
		element := s.Load(s.result.Elem(), address, 1)
		loaded = s.Emit(ir.Inst{Op: ir.OpInsertElement, Type: s.result, Args: [3]ir.Value{loaded, element, s.Const(ir.I64, uint64(lane))}})
	})
	return s.Select(s.args[1], loaded, s.args[2])
}

func (s *site) storeLanes(packed bool) ir.Value {
	if s.isPlain(s.args[1], s.args[2], s.Type(s.args[0])) {
		return s.Store(s.args[1], s.args[0], 1)
	}
	s.eachAddress(s.args[1], s.args[2], s.Type(s.args[0]).Elem(), packed, func(lane int, address ir.Value) {
		s.Store(address, s.lane(s.args[0], lane), 1)
	})
	return 0
}

func maskedLoad(s *site) ir.Value    { return s.loadLanes(false) }
func expandLoad(s *site) ir.Value    { return s.loadLanes(true) }
func maskedStore(s *site) ir.Value   { return s.storeLanes(false) }
func compressStore(s *site) ir.Value { return s.storeLanes(true) }

// enabled narrows mask to the lanes below the count that is the last operand.
func (s *site) enabled(mask ir.Value) ir.Value {
	lanes := s.Type(mask).Lanes()
	return s.Binary(ir.OpAnd, mask, s.Compare(ir.SLT, s.steps(ir.Vector(lanes, ir.I32)), s.splat(lanes, s.args[len(s.args)-1])))
}

func (s *site) predicate() ir.Value { return s.enabled(s.args[len(s.args)-2]) }

func predicatedDivision(s *site) ir.Value {
	return s.Binary(s.row.Op, s.args[0], s.Select(s.predicate(), s.args[1], s.Const(s.result, 1)))
}

func predicatedCall(s *site) ir.Value { return s.call(s.row.base, s.result, s.args[:3]...) }

func predicatedMerge(s *site) ir.Value { return s.Select(s.enabled(s.args[0]), s.args[1], s.args[2]) }

// addresses returns operand i, spread over the lanes by the stride that follows it if there is one.
func (s *site) addresses(i, lanes int) ir.Value {
	if len(s.args) == i+3 {
		return s.args[i]
	}
	strides := s.splat(lanes, s.Resize(ir.OpSExt, ir.I64, s.args[i+1]))
	return s.Binary(ir.OpPtrAdd, s.splat(lanes, s.args[i]), s.Binary(ir.OpMul, strides, s.steps(s.Type(strides))))
}

func predicatedLoad(s *site) ir.Value {
	id, addresses := MaskedLoad, s.addresses(0, s.result.Lanes())
	if s.Type(addresses).IsVector() {
		id = MaskedGather
	}
	return s.call(id, s.result, addresses, s.predicate(), s.Poison(s.result))
}

func predicatedStore(s *site) ir.Value {
	id, addresses := MaskedStore, s.addresses(1, s.Type(s.args[0]).Lanes())
	if s.Type(addresses).IsVector() {
		id = MaskedScatter
	}
	return s.call(id, ir.Void, s.args[0], addresses, s.predicate())
}

// predicatedReduce puts the operation's identity in the lanes that are off.
func predicatedReduce(s *site) ir.Value {
	id, start, t := s.row.base, s.args[0], s.Type(s.args[1])
	x := s.Select(s.predicate(), s.args[1], s.big(t, identity(id, t)))
	if id == ReduceFAdd || id == ReduceFMul {
		return Emit(&s.Builder, id, s.result, s.flags&^ir.NoNaNs, start, x)
	}
	flags := s.flags &^ ir.NoNaNs
	return Combine(&s.Builder, id, flags, start, Emit(&s.Builder, id, s.result, flags, x))
}

func identity(reduction ID, t ir.Type) *big.Int {
	switch reduction {
	case ReduceMul:
		return Bit(0)
	case ReduceAnd, ReduceUMin:
		return Ones(t.Bits())
	case ReduceSMin:
		return Ones(t.Bits() - 1)
	case ReduceSMax, ReduceFAdd:
		return Bit(t.Bits() - 1)
	case ReduceFMul:
		return FormatOf(t).Power(0)
	case ReduceFMin, ReduceFMax:
		return FormatOf(t).QuietNaN()
	}
	return new(big.Int)
}

// IsReduction reports whether id reduces a vector, its last operand, to a scalar.
func (id ID) IsReduction() bool { return id >= ReduceAdd && id <= ReduceFMaximum }

// Combine adds one step of a reduction, on scalars or on vectors.
func Combine(b *ir.Builder, reduction ID, flags ir.Flags, x, y ir.Value) ir.Value {
	if reduction >= ReduceFMin {
		return Emit(b, MinNum+reduction-ReduceFMin, b.Type(x), flags, x, y)
	}
	op := [...]ir.Op{ir.OpAdd, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpSMin, ir.OpSMax, ir.OpUMin, ir.OpUMax, ir.OpFAdd, ir.OpFMul}
	return b.Emit(ir.Inst{Op: op[reduction-ReduceAdd], Flags: flags, Type: b.Type(x), Args: [3]ir.Value{x, y}})
}
