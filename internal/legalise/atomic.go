package legalise

// Atomic operations work on integers of the value's size. Those that x86 has no instruction for
// become compare-and-exchange loops. 128-bit ones all use cmpxchg16b, as libatomic does.

import (
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

func (l *Legaliser) atomicType(t ir.Type) ir.Type {
	if width := t.TotalBits(); t.IsAggregate() || width < 8 || width > 128 || width&(width-1) != 0 {
		l.refuse("an atomic operation on %v", t)
	}
	return ir.Int(t.TotalBits())
}

func (l *Legaliser) atomicLoad(in ir.Inst) value {
	t := l.atomicType(in.Type)
	if t == ir.I128 {
		zero := l.Const(t, 0)
		return l.reinterpret(in.Type, l.Emit(ir.Inst{Op: ir.OpCmpXchg, Mode: in.Mode, Flags: in.Flags, Type: t, Args: [3]value{in.Args[0], zero, zero}}))
	}
	return l.reinterpret(in.Type, l.loadAt(in, t, 0))
}

func (l *Legaliser) atomicStore(in ir.Inst) {
	t := l.atomicType(l.Type(in.Args[1]))
	if in.Args[1] = l.reinterpret(t, in.Args[1]); t == ir.I128 {
		in.Op, in.Type, in.Aux = ir.OpAtomicRMW, t, uint32(ir.RMWXchg)
	}
	l.Emit(in)
}

func (l *Legaliser) compareExchange(in ir.Inst) value {
	t, result := l.atomicType(in.Type), in.Type
	if result != ir.I128 {
		in.Type, in.Args[1], in.Args[2] = t, l.reinterpret(t, in.Args[1]), l.reinterpret(t, in.Args[2])
		return l.reinterpret(result, l.Emit(in))
	}
	if in.Align() < 16 {
		l.refuse("a 128-bit atomic operation with an alignment of %d", in.Align())
	}
	expected, desired := l.parts(in.Args[1]), l.parts(in.Args[2])
	old := intrinsic.Assemble(&l.builder, l.Module.Struct(false, ir.I64, ir.I64), "lock cmpxchg16b (%rsi)",
		"={ax},={dx},{si},0,1,{bx},{cx},~{memory},~{flags}", in.Args[0], expected[0], expected[1], desired[0], desired[1])
	return l.compose(t, l.Extract(old, 0), l.Extract(old, 1))
}

func (l *Legaliser) atomicUpdate(in ir.Inst) value {
	t, address := l.atomicType(in.Type), in.Args[0]
	var old value
	l.loop(func(state []value) value {
		expected := state[0]
		old = l.reinterpret(in.Type, expected)
		desired := l.reinterpret(t, l.updated(ir.RMW(in.Aux), old, in.Args[1]))
		state[0] = l.Emit(ir.Inst{Op: ir.OpCmpXchg, Mode: in.Mode, Flags: in.Flags, Type: t, Args: [3]value{address, expected, desired}})
		return l.Compare(ir.NE, state[0], expected)
	}, l.Emit(ir.Inst{Op: ir.OpLoad, Mode: in.Mode, Flags: ir.Volatile, Type: t, Args: [3]value{address}}))
	return old
}

var (
	updateOps = [...]ir.Op{ir.RMWAdd: ir.OpAdd, ir.RMWSub: ir.OpSub, ir.RMWAnd: ir.OpAnd, ir.RMWOr: ir.OpOr,
		ir.RMWXor: ir.OpXor, ir.RMWMax: ir.OpSMax, ir.RMWMin: ir.OpSMin, ir.RMWUMax: ir.OpUMax, ir.RMWUMin: ir.OpUMin,
		ir.RMWFAdd: ir.OpFAdd, ir.RMWFSub: ir.OpFSub}
	updateIntrinsics = [...]intrinsic.ID{ir.RMWFMax: intrinsic.MaxNum, ir.RMWFMin: intrinsic.MinNum,
		ir.RMWUSubSat: intrinsic.USubSat, ir.RMWFMaximum: intrinsic.Maximum, ir.RMWFMinimum: intrinsic.Minimum}
)

// updated returns what a read-modify-write stores.
func (l *Legaliser) updated(op ir.RMW, old, x value) value {
	t := l.Type(old)
	switch op {
	case ir.RMWXchg:
		return x
	case ir.RMWNand:
		return l.BinaryInt(ir.OpXor, l.Binary(ir.OpAnd, old, x), -1)
	case ir.RMWUIncWrap:
		return l.Select(l.Compare(ir.UGE, old, x), l.Const(t, 0), l.BinaryInt(ir.OpAdd, old, 1))
	case ir.RMWUDecWrap:
		return l.Binary(ir.OpUMin, l.BinaryInt(ir.OpSub, old, 1), x)
	case ir.RMWUSubCond:
		return l.Select(l.Compare(ir.UGE, old, x), l.Binary(ir.OpSub, old, x), old)
	}
	if id := updateIntrinsics[op]; id != 0 {
		return intrinsic.Emit(&l.builder, id, t, 0, old, x)
	}
	return l.Binary(updateOps[op], old, x)
}
