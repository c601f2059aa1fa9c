package intrinsic

import (
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
)

// A site is a call being expanded. Expansions may emit operations of any type: the legaliser goes
// over what they emit.
type site struct {
	ir.Builder
	id       ID
	row      *Row
	result   ir.Type
	flags    ir.Flags
	features cpu.Features
	operands [6]ir.Value
	args     []ir.Value
}

func newSite(b *ir.Builder, id ID, result ir.Type, flags ir.Flags, args []ir.Value) *site {
	s := &site{Builder: *b, id: id, row: id.Row(), result: result, flags: flags}
	s.args = append(s.operands[:0], args...)
	return s
}

// Build adds the IR for a call that Check has accepted, and returns its result. For a void call it
// returns the instruction, or zero if none was needed.
func Build(b *ir.Builder, id ID, result ir.Type, flags ir.Flags, args []ir.Value) ir.Value {
	row := id.Row()
	args = operands(id, args)
	switch {
	case row.Is(early) && row.expand == nil:
		in := ir.Inst{Op: row.Op, Flags: flags, Type: result}
		copy(in.Args[:row.Op.Arity()], args)
		return b.Emit(in)
	case row.Is(early):
		return row.expand(newSite(b, id, result, flags, args))
	case len(args) < len(row.Params):
		args = append(args[:len(args):len(args)], b.Poison(result))
	}
	return Emit(b, id, result, flags, args...)
}

// Emit adds an OpIntrinsic.
func Emit(b *ir.Builder, id ID, result ir.Type, flags ir.Flags, args ...ir.Value) ir.Value {
	return b.Emit(b.WithList(ir.Inst{Op: ir.OpIntrinsic, Flags: flags, Type: result, Aux: uint32(id)}, args...))
}

// Expand adds, at b, other operations that do the work of the OpIntrinsic v. It reports false, and
// adds nothing, if the row has no expansion for these types.
func Expand(b *ir.Builder, v ir.Value, features cpu.Features) (ir.Value, bool) {
	in := *b.Inst(v)
	if Of(&in).expand == nil {
		return 0, false
	}
	s := newSite(b, ID(in.Aux), in.Type, in.Flags, b.Args(v))
	s.features = features
	result := s.row.expand(s)
	return result, result != declined
}

// declined is what an expansion returns to leave the call to a library routine.
const declined = ^ir.Value(0)

// LibraryName returns the name of the C library's version of a routine for the format t.
func LibraryName(base string, t ir.Type) string {
	switch t {
	case ir.F32:
		return base + "f"
	case ir.F80:
		return base + "l"
	case ir.F128:
		return base + "f128"
	}
	return base
}

func (s *site) call(id ID, result ir.Type, args ...ir.Value) ir.Value {
	return Emit(&s.Builder, id, result, s.flags, args...)
}

// op adds an operation with the call's fast-math flags.
func (s *site) op(op ir.Op, x, y ir.Value) ir.Value {
	return s.Emit(ir.Inst{Op: op, Flags: s.flags, Type: s.Type(x), Args: [3]ir.Value{x, y}})
}

func (s *site) number(arg int) int { return int(s.Inst(s.args[arg]).Bits()) }

func (s *site) compareInt(pred ir.Pred, x ir.Value, n int64) ir.Value {
	return s.Compare(pred, x, s.ConstInt(s.Type(x), n))
}

func (s *site) pair(first, second ir.Value) ir.Value {
	half := s.Emit(ir.Inst{Op: ir.OpInsertValue, Type: s.result, Args: [3]ir.Value{s.Poison(s.result), first}})
	return s.Emit(ir.Inst{Op: ir.OpInsertValue, Type: s.result, Args: [3]ir.Value{half, second}, Aux: 1})
}

func firstOperand(s *site) ir.Value { return s.args[0] }

func nothing(s *site) ir.Value {
	if s.result == ir.Void {
		return 0
	}
	return s.Const(s.result, 0)
}

func withPoisonFlag(s *site) ir.Value {
	v := s.Unary(s.row.Op, s.args[0])
	if s.number(1) != 0 {
		s.Inst(v).Flags = ir.Exact
		if s.row.Op == ir.OpAbs {
			s.Inst(v).Flags = ir.NSW
		}
	}
	return v
}

func withOverflow(s *site) ir.Value {
	x, y := s.args[0], s.args[1]
	plain := [...]ir.Op{ir.OpAdd, ir.OpSub, ir.OpMul}[(s.row.Op-ir.OpSAddOverflow)/2]
	value := s.Binary(plain, x, y)
	return s.pair(value, s.Emit(ir.Inst{Op: s.row.Op, Type: s.Type(x).WithElem(ir.I1), Args: [3]ir.Value{x, y}}))
}

func memory(s *site) ir.Value {
	in := ir.Inst{Op: s.row.Op, Args: [3]ir.Value{s.args[0], s.args[1], s.args[2]}}
	if length := s.Inst(s.args[2]); length.Op == ir.OpConst {
		in.Args[2] = s.Const(ir.I64, length.Bits())
	}
	in.Args[2] = s.Resize(ir.OpZExt, ir.I64, in.Args[2])
	if s.number(3) != 0 {
		in.Flags = ir.Volatile
	}
	return s.Emit(in)
}

func inlineMemory(s *site) ir.Value {
	v := memory(s)
	s.Inst(v).Flags |= ir.AlwaysExpand
	return v
}
