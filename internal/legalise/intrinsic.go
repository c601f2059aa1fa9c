package legalise

// An intrinsic with no instruction for its types is split until it has one, or else expanded by its
// row, or else done by the C library, lane by lane.

import (
	"math"
	"math/bits"
	"strings"

	"mlirc/internal/cpu"
	"mlirc/internal/diag"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

func (l *Legaliser) intrinsic(v value, in ir.Inst) value {
	id, row, args := intrinsic.ID(in.Aux), intrinsic.Of(&in), l.operands(in)
	lanewise := row.Is(intrinsic.Lanewise)
	switch {
	case id.IsReduction():
		return l.reduce(in, args)
	case id == intrinsic.FMA && in.Type.Elem() == ir.F16: // the product is exact, and the sum is wherever it matters
		return l.promote(ir.Inst{Op: in.Op, Type: in.Type, Args: in.Args, Aux: uint32(intrinsic.FMulAdd)}, ir.F64)
	case lanewise && id != intrinsic.FMulAdd && isHalf(l.Type(args[0])):
		return l.promote(in, ir.F32)
	case lanewise && len(row.Forms) > 0 && l.classify(in.Type) == chunks:
		return l.inSlices(in, l.registerBits)
	case lanewise && len(row.Forms) > 0 && in.Type.Lanes() == 1:
		return l.byLane(in)
	case lanewise && len(row.Forms) > 0 && l.classify(in.Type) == whole && in.Type.TotalBits() > 128 && !l.features.Has(cpu.AVX2):
		return l.inSlices(in, 128)
	case in.Type.IsAggregate() && l.hasInstruction(v):
		return l.keepStruct(v, in)
	case (id == intrinsic.MaskedLoad || id == intrinsic.MaskedStore) && l.hasMaskedMoves(in, args):
		return l.maskedMove(in, args)
	}
	if result, ok := intrinsic.Expand(&l.builder, v, l.features); ok {
		if in.Type == ir.Void {
			return 0
		}
		return result
	}
	switch missing := row.Needs &^ l.features; {
	case row.Library != "" && in.Type.IsVector():
		return l.byLane(in)
	case row.Library != "":
		return l.callForIntrinsic(row.Library, in.Type, args)
	case missing != 0:
		diag.Refuse(l.At, "%v needs the CPU feature %s: pass -march, or add it to the function's target_features",
			id, cpu.Names[bits.Len32(uint32(missing))-1])
	}
	l.refuse("%v with these operands and a result of type %v", id, in.Type)
	return 0
}

// callForIntrinsic calls the C library, whose integer arguments are ints and whose integer results are longs.
func (l *Legaliser) callForIntrinsic(routine string, t ir.Type, args []value) value {
	if from := l.Type(args[0]); strings.HasSuffix(routine, "lrint") && (from == ir.F32 || from == ir.F64) {
		name := "x86.sse.cvtss2si64"
		if from == ir.F64 {
			name = "x86.sse2.cvtsd2si64"
		}
		register := ir.Vector(128/from.Bits(), from)
		return l.Resize(ir.OpSExt, t, l.machine(name, ir.I64, l.emit(ir.OpInsertElement, register, l.Undef(register), args[0], l.Const(ir.I64, 0))))
	}
	for i, arg := range args {
		if l.Type(arg).IsInt() {
			if l.Type(arg).Bits() > 32 {
				arg = l.BinaryInt(ir.OpSMin, l.BinaryInt(ir.OpSMax, arg, math.MinInt32), math.MaxInt32)
			}
			args[i] = l.Resize(ir.OpSExt, ir.I32, arg)
		}
	}
	routine = intrinsic.LibraryName(routine, l.Type(args[0]))
	if t.IsInt() {
		return l.Resize(ir.OpSExt, t, l.CallLibrary(routine, ir.I64, args...))
	}
	return l.CallLibrary(routine, t, args...)
}

// machine adds one of the llvm.x86 intrinsics.
func (l *Legaliser) machine(name string, t ir.Type, args ...value) value {
	return intrinsic.Emit(&l.builder, intrinsic.Lookup([]byte(name)), t, 0, args...)
}

// reduce combines whole chunks, then halves of what is left, then the last lanes. Sums and products
// of floats go in order unless their flags allow otherwise.
func (l *Legaliser) reduce(in ir.Inst, args []value) value {
	id, x := intrinsic.ID(in.Aux), args[len(args)-1]
	t, done := l.Type(x), 0
	var result value
	combine := func(x, y value) value {
		if x == 0 {
			return y
		}
		return intrinsic.Combine(&l.builder, id, in.Flags, x, y)
	}
	if len(args) == 2 && (id != intrinsic.ReduceFAdd || args[0] != l.signBit(in.Type)) { // adding -0 changes nothing
		result = args[0]
	}
	if l.classify(t) == mask {
		return l.reduceMask(id, x)
	}
	if l.inVectorRegisters(t) && (len(args) == 1 || in.Flags&ir.Reassociate != 0) {
		step := min(l.chunkLanes(t), 1<<(bits.Len(uint(t.Lanes()))-1))
		var folded value
		for ; done+step <= t.Lanes(); done += step {
			folded = combine(folded, l.lanesOf(x, done, step))
		}
		for ; step > 2; step /= 2 {
			folded = combine(l.slice(folded, 0, step/2), l.slice(folded, step/2, step/2))
		}
		result = combine(result, combine(l.lane(folded, 0), l.lane(folded, 1)))
	}
	for ; done < t.Lanes(); done++ {
		result = combine(result, l.lane(x, done))
	}
	return result
}

// reduceMask uses the fact that each reduction of bits is one of and, or and xor.
func (l *Legaliser) reduceMask(id intrinsic.ID, x value) value {
	op := ir.OpAnd
	switch id {
	case intrinsic.ReduceOr, intrinsic.ReduceUMax, intrinsic.ReduceSMin:
		op = ir.OpOr
	case intrinsic.ReduceAdd, intrinsic.ReduceXor:
		op = ir.OpXor
	}
	if held := l.part(x, 0); l.Type(x).Lanes()%l.chunkLanes(l.Type(held)) == 0 {
		parts := l.parts(held)
		for _, part := range parts[1:] {
			parts[0] = l.Binary(op, parts[0], part)
		}
		x = l.compose(l.Type(parts[0]).WithElem(ir.I1), parts[0])
	}
	switch bits := l.maskToBits(l.now(x)); op {
	case ir.OpOr:
		return l.compareInt(ir.NE, bits, 0)
	case ir.OpXor:
		return l.Cast(ir.OpTrunc, ir.I1, l.Unary(ir.OpCtpop, bits))
	default:
		return l.compareInt(ir.EQ, bits, -1)
	}
}

// hasMaskedMoves reports whether a masked load or store is best done by AVX.
func (l *Legaliser) hasMaskedMoves(in ir.Inst, args []value) bool {
	t, on := in.Type, args[1]
	if t == ir.Void {
		t, on = l.Type(args[0]), args[2]
	}
	return l.features.Has(cpu.AVX) && l.Op(on) != ir.OpConst && l.inVectorRegisters(t) && t.Bits() >= 32 && t.Lanes() <= ir.MaxLanes&^7
}

func (l *Legaliser) maskedMove(in ir.Inst, args []value) value {
	t, name := in.Type, "x86.avx.maskload"
	if t == ir.Void {
		t, name, args = l.Type(args[0]), "x86.avx.maskstore", []value{args[1], args[2], args[0]}
	}
	address, on, data := args[0], args[1], args[2]
	step, elem, suffix := max(l.chunkLanes(t), 128/t.Bits()), ir.F32, ".ps"
	if t.Bits() == 64 {
		elem, suffix = ir.F64, ".pd"
	}
	floats := ir.Vector(step, elem)
	if name += suffix; floats.TotalBits() == 256 {
		name += ".256"
	}
	// The lanes that pad the last register must be off.
	held := l.maskAs(on, t.Bits())
	held = l.now(l.permute(held, l.Const(l.Type(held), 0), (t.Lanes()+step-1)/step*step, func(lane int) int { return min(lane, t.Lanes()) }))
	at := func(i int) value { return l.Offset(address, int64(i*floats.TotalBits()/8)) }
	if in.Type == ir.Void {
		for i, chunk := range l.parts(data) {
			l.machine(name, ir.Void, at(i), l.lanesOf(held, i*step, step), l.reinterpret(floats, l.slice(chunk, 0, step)))
		}
		return 0
	}
	loaded := l.composeEach(t, func(i int, chunk ir.Type) value {
		run := l.machine(name, floats, at(i), l.lanesOf(held, i*step, step))
		return l.slice(l.reinterpret(floats.WithElem(t.Elem()), run), 0, chunk.Lanes())
	})
	if l.isUndefined(data) || l.isZero(data) {
		return loaded
	}
	return l.Select(on, loaded, data)
}

// convertWithF16C converts between f16 and f32 with the CPU's instructions, or returns zero if it has none.
func (l *Legaliser) convertWithF16C(to ir.Type, x value) value {
	from := l.Type(x)
	if !l.features.Has(cpu.F16C) || from.Elem() != ir.F16 && to.Elem() != ir.F16 {
		return 0
	}
	if from.Lanes() < 2 {
		pair := l.emit(ir.OpInsertElement, ir.Vector(2, from.Elem()), l.Const(ir.Vector(2, from.Elem()), 0), l.lane(x, 0), l.Const(ir.I64, 0))
		converted := l.lane(l.convertWithF16C(ir.Vector(2, to.Elem()), pair), 0)
		return intrinsic.ByLane(&l.builder, to, func(int) value { return converted })
	}
	const byControlRegister = 4
	step, words, suffix := min(powerOfTwoAbove(from.Lanes()), 8), ir.Vector(8, ir.I16), ".128"
	if step == 8 {
		suffix = ".256"
	}
	if to.Elem() == ir.F32 {
		x = l.now(l.reinterpret(intrinsic.IntsOf(from), x))
		return l.assemble(to, step, func(start int) value {
			return l.slice(l.machine("x86.vcvtph2ps"+suffix, ir.Vector(max(step, 4), ir.F32), l.lanesOf(x, start, 8)), 0, step)
		})
	}
	x = l.now(x)
	return l.reinterpret(to, l.assemble(intrinsic.IntsOf(to), step, func(start int) value {
		return l.slice(l.machine("x86.vcvtps2ph"+suffix, words, l.lanesOf(x, start, max(step, 4)), l.Const(ir.I32, byControlRegister)), 0, step)
	}))
}
