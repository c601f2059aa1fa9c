package intrinsic

// The llvm.x86.* intrinsics that ordinary operations express.

import (
	"strconv"

	"mlirc/internal/ir"
)

const (
	v16i8, v32i8  = i8 | 16<<18, i8 | 32<<18
	v8i16, v16i16 = i16 | 8<<18, i16 | 16<<18
	v4i32, v8i32  = i32 | 4<<18, i32 | 8<<18
	v2i64, v4i64  = i64 | 2<<18, i64 | 4<<18
	v4f32, v8f32  = Shape(ir.F32) | 4<<18, Shape(ir.F32) | 8<<18
	v2f64, v4f64  = Shape(ir.F64) | 2<<18, Shape(ir.F64) | 4<<18
	i16           = Shape(ir.I16)
)

func (s *site) compareLowLanes(pred ir.Pred) ir.Value {
	return s.Cast(ir.OpZExt, s.result, s.Compare(pred, s.lane(s.args[0], 0), s.lane(s.args[1], 0)))
}

func lowLanesEqual(s *site) ir.Value   { return s.compareLowLanes(ir.FOEQ) }
func lowLanesDiffer(s *site) ir.Value  { return s.compareLowLanes(ir.FUNE) }
func lowLanesLess(s *site) ir.Value    { return s.compareLowLanes(ir.FOLT) }
func lowLanesAtMost(s *site) ir.Value  { return s.compareLowLanes(ir.FOLE) }
func lowLanesGreater(s *site) ir.Value { return s.compareLowLanes(ir.FOGT) }
func lowLanesAtLeast(s *site) ir.Value { return s.compareLowLanes(ir.FOGE) }

// clearVectors gives vzeroupper or vzeroall as assembly, which can say that no vector survives it.
func clearVectors(s *site) ir.Value {
	asm := ir.Asm{Text: s.row.Name[len("x86.avx."):], Constraints: "~{memory}", SideEffects: true}
	for i := range 16 {
		asm.Constraints += ",~{xmm" + strconv.Itoa(i) + "}"
	}
	return s.Emit(s.WithList(ir.Inst{Op: ir.OpAsm, Aux: s.Module.InternAsm(asm)}))
}

func addWithCarry(s *site) ir.Value       { return s.withCarry(ir.OpAdd, ir.OpUAddOverflow) }
func subtractWithBorrow(s *site) ir.Value { return s.withCarry(ir.OpSub, ir.OpUSubOverflow) }

func (s *site) withCarry(op, overflow ir.Op) ir.Value {
	x, y := s.args[1], s.args[2]
	carries := func(x, y ir.Value) ir.Value {
		return s.Emit(ir.Inst{Op: overflow, Type: ir.I1, Args: [3]ir.Value{x, y}})
	}
	carryIn := s.Cast(ir.OpZExt, s.Type(x), s.compareInt(ir.NE, s.args[0], 0))
	partial := s.Binary(op, x, y)
	carryOut := s.Binary(ir.OpOr, carries(x, y), carries(partial, carryIn))
	fields := s.Module.Aggregate(s.result).Fields
	return s.pair(s.Resize(ir.OpZExt, fields[0], carryOut), s.Resize(ir.OpZExt, fields[1], s.Binary(op, partial, carryIn)))
}
