package intrinsic

import (
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// The immediates of roundss and its kin, none of which signals an inexact result.
const (
	toNearestEven = 8 + iota
	downwards
	upwards
	towardsZero
	byCurrentMode
)

// The machine alternatives of the target-independent rows.
var (
	// The selector moves to the 231 order, or to a negating instruction, where that saves one.
	fmaForms = [...]Form{
		{Op: isa.Vfmadd213ss, Type: ir.F32, Needs: cpu.FMA, Operands: fused213},
		{Op: isa.Vfmadd213sd, Type: ir.F64, Needs: cpu.FMA, Operands: fused213},
		{Op: isa.Vfmadd213ps, Type: ir.F32, Packed: true, Needs: cpu.FMA, Operands: fused213},
		{Op: isa.Vfmadd213pd, Type: ir.F64, Packed: true, Needs: cpu.FMA, Operands: fused213},
	}
	floorForms = [...]Form{
		{Op: isa.Roundss, Type: ir.F32, Needs: cpu.SSE41, Operands: unary, Imm: downwards},
		{Op: isa.Roundsd, Type: ir.F64, Needs: cpu.SSE41, Operands: unary, Imm: downwards},
		{Op: isa.Roundps, Type: ir.F32, Packed: true, Needs: cpu.SSE41, Operands: unary, Imm: downwards},
		{Op: isa.Roundpd, Type: ir.F64, Packed: true, Needs: cpu.SSE41, Operands: unary, Imm: downwards},
	}
	ceilForms = [...]Form{
		{Op: isa.Roundss, Type: ir.F32, Needs: cpu.SSE41, Operands: unary, Imm: upwards},
		{Op: isa.Roundsd, Type: ir.F64, Needs: cpu.SSE41, Operands: unary, Imm: upwards},
		{Op: isa.Roundps, Type: ir.F32, Packed: true, Needs: cpu.SSE41, Operands: unary, Imm: upwards},
		{Op: isa.Roundpd, Type: ir.F64, Packed: true, Needs: cpu.SSE41, Operands: unary, Imm: upwards},
	}
	truncForms = [...]Form{
		{Op: isa.Roundss, Type: ir.F32, Needs: cpu.SSE41, Operands: unary, Imm: towardsZero},
		{Op: isa.Roundsd, Type: ir.F64, Needs: cpu.SSE41, Operands: unary, Imm: towardsZero},
		{Op: isa.Roundps, Type: ir.F32, Packed: true, Needs: cpu.SSE41, Operands: unary, Imm: towardsZero},
		{Op: isa.Roundpd, Type: ir.F64, Packed: true, Needs: cpu.SSE41, Operands: unary, Imm: towardsZero},
	}
	roundEvenForms = [...]Form{
		{Op: isa.Roundss, Type: ir.F32, Needs: cpu.SSE41, Operands: unary, Imm: toNearestEven},
		{Op: isa.Roundsd, Type: ir.F64, Needs: cpu.SSE41, Operands: unary, Imm: toNearestEven},
		{Op: isa.Roundps, Type: ir.F32, Packed: true, Needs: cpu.SSE41, Operands: unary, Imm: toNearestEven},
		{Op: isa.Roundpd, Type: ir.F64, Packed: true, Needs: cpu.SSE41, Operands: unary, Imm: toNearestEven},
	}
	rintForms = [...]Form{
		{Op: isa.Roundss, Type: ir.F32, Needs: cpu.SSE41, Operands: unary, Imm: byCurrentMode},
		{Op: isa.Roundsd, Type: ir.F64, Needs: cpu.SSE41, Operands: unary, Imm: byCurrentMode},
		{Op: isa.Roundps, Type: ir.F32, Packed: true, Needs: cpu.SSE41, Operands: unary, Imm: byCurrentMode},
		{Op: isa.Roundpd, Type: ir.F64, Packed: true, Needs: cpu.SSE41, Operands: unary, Imm: byCurrentMode},
	}
	sAddSatForms = [...]Form{
		{Op: isa.Paddsb, Type: ir.I8, Packed: true, Operands: binary},
		{Op: isa.Paddsw, Type: ir.I16, Packed: true, Operands: binary},
	}
	uAddSatForms = [...]Form{
		{Op: isa.Paddusb, Type: ir.I8, Packed: true, Operands: binary},
		{Op: isa.Paddusw, Type: ir.I16, Packed: true, Operands: binary},
	}
	sSubSatForms = [...]Form{
		{Op: isa.Psubsb, Type: ir.I8, Packed: true, Operands: binary},
		{Op: isa.Psubsw, Type: ir.I16, Packed: true, Operands: binary},
	}
	uSubSatForms = [...]Form{
		{Op: isa.Psubusb, Type: ir.I8, Packed: true, Operands: binary},
		{Op: isa.Psubusw, Type: ir.I16, Packed: true, Operands: binary},
	}
	trapForms      = [...]Form{{Op: isa.Ud2}}
	debugTrapForms = [...]Form{{Op: isa.Int3}}
	prefetchForms  = [...]Form{
		{Op: isa.Prefetchnta, Operands: [5]Operand{AsAddress, Unused, IsImm}, Imm: 0},
		{Op: isa.Prefetcht2, Operands: [5]Operand{AsAddress, Unused, IsImm}, Imm: 1},
		{Op: isa.Prefetcht1, Operands: [5]Operand{AsAddress, Unused, IsImm}, Imm: 2},
		{Op: isa.Prefetcht0, Operands: [5]Operand{AsAddress, Unused, IsImm}, Imm: 3},
	}
)
