package validate_test

// The reference interpreter's operations, written from the Language Reference.

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// execute runs an instruction that is neither a call nor a terminator.
func (fr *frame) execute(in *ir.Inst, operands []ir.Value, args []datum) (result datum) {
	if in.Op >= ir.OpLoad && in.Op <= ir.OpMemset && !in.Flags.IsPlainAccess() {
		fr.record(in.Op.String(), false, args...)
	}
	switch in.Op {
	case ir.OpAlloca, ir.OpDynamicAlloca:
		return fr.allocate(int64(defined(args[0])))
	case ir.OpLoad:
		return fr.decode(in.Type, func(at int64) datum { return fr.read(defined(args[0]) + uint64(at)) })
	case ir.OpStore:
		fr.encode(fr.f.Type(operands[1]), args[1], func(at int64, b datum) { fr.write(defined(args[0])+uint64(at), b) })
		if args[1].bits>>48<<48 == frameBase && args[0].bits < frameBase {
			panic(unsupported)
		}
	case ir.OpMemcpy, ir.OpMemmove:
		to, from, size := defined(args[0]), defined(args[1]), defined(args[2])
		if in.Op == ir.OpMemcpy && to != from && max(to, from)-min(to, from) < size {
			panic(undefined)
		}
		fr.copyBytes(to, from, size)
	case ir.OpMemset:
		for i := range defined(args[2]) {
			fr.write(defined(args[0])+i, args[1])
		}
	case ir.OpLifetimeStart, ir.OpLifetimeEnd:
		if args[0].bits < frameBase || args[0].bits%objectSpan != 0 {
			panic(undefined)
		}
		for at := args[0].bits; fr.exists(at); at++ {
			fr.write(at, datum{bad: true})
		}
	case ir.OpLandingPad:
		return datum{members: []datum{{bits: bufferBase}, {bits: fr.seed % 3}}}
	case ir.OpTypeID:
		return datum{bits: 1}
	case ir.OpStackSave, ir.OpStackRestore:
	case ir.OpIntrinsic:
		return fr.intrinsic(in, operands, args)
	default:
		if !in.Op.IsPure() {
			panic(unsupported)
		}
		return fr.compute(in, fr.f.Type(operands[0]), args)
	}
	return result
}

func (fr *frame) intrinsic(in *ir.Inst, operands []ir.Value, args []datum) datum {
	apply := func(op ir.Op, args ...datum) datum { return fr.compute(&ir.Inst{Op: op, Type: in.Type}, in.Type, args) }
	reductions := map[intrinsic.ID]ir.Op{
		intrinsic.ReduceAdd: ir.OpAdd, intrinsic.ReduceMul: ir.OpMul, intrinsic.ReduceAnd: ir.OpAnd, intrinsic.ReduceOr: ir.OpOr,
		intrinsic.ReduceXor: ir.OpXor, intrinsic.ReduceSMin: ir.OpSMin, intrinsic.ReduceSMax: ir.OpSMax, intrinsic.ReduceUMin: ir.OpUMin,
		intrinsic.ReduceUMax: ir.OpUMax, intrinsic.ReduceFAdd: ir.OpFAdd, intrinsic.ReduceFMul: ir.OpFMul,
	}
	switch id := intrinsic.ID(in.Aux); {
	case id == intrinsic.Expect:
		return args[0]
	case id == intrinsic.FMulAdd:
		return apply(ir.OpFAdd, apply(ir.OpFMul, args[0], args[1]), args[2])
	case reductions[id] != 0:
		lanes := append(args[:len(operands)-1], args[len(operands)-1].members...)
		total := lanes[0]
		for _, lane := range lanes[1:] {
			total = apply(reductions[id], total, lane)
		}
		return total
	}
	panic(unsupported)
}

// compute applies a pure operation whose first operand has type t.
func (fr *frame) compute(in *ir.Inst, t ir.Type, args []datum) datum {
	all := func(d datum) datum { return fr.shaped(in.Type, 0, func(ir.Type, int64) datum { return d }) }
	with := func(i uint64) datum {
		members := slices.Clone(args[0].members)
		members[i] = args[1]
		return datum{members: members}
	}
	switch last := args[len(args)-1]; {
	case in.Op == ir.OpSelect && t == ir.I1 && !args[0].bad:
		return args[2-args[0].bits]
	case in.Op == ir.OpSelect && t == ir.I1:
		return all(args[0])
	case in.Op == ir.OpExtractValue:
		return args[0].members[in.Aux]
	case in.Op == ir.OpInsertValue:
		return with(uint64(in.Aux))
	case (in.Op == ir.OpExtractElement || in.Op == ir.OpInsertElement) && (last.bad || last.bits >= uint64(t.Lanes())):
		return all(datum{bad: true})
	case in.Op == ir.OpExtractElement:
		return args[0].members[last.bits]
	case in.Op == ir.OpInsertElement:
		return with(last.bits)
	case in.Op == ir.OpSplat:
		return all(args[0])
	case in.Op == ir.OpShuffle:
		result, lanes := all(datum{}), slices.Concat(args[0].members, args[1].members, []datum{{bad: true}})
		for i, lane := range last.members {
			result.members[i] = lanes[min(lane.bits, uint64(len(lanes)-1))]
		}
		return result
	case in.Op == ir.OpBitcast:
		bytes := map[int64]datum{}
		fr.encode(t, args[0], func(at int64, b datum) { bytes[at] = b })
		return fr.decode(in.Type, func(at int64) datum { return bytes[at] })
	case in.Type.IsVector():
		result, scalar := all(datum{}), *in
		scalar.Type = in.Type.Elem()
		for i := range result.members {
			var lanes []datum
			for _, arg := range args {
				lanes = append(lanes, arg.members[i])
			}
			result.members[i] = fr.compute(&scalar, t.Elem(), lanes)
		}
		return result
	case in.Type.IsAggregate() || in.Type.Bits() > 64 || in.Op == ir.OpPtrToInt && args[0].bits >= frameBase:
		panic(unsupported)
	case in.Op == ir.OpFreeze:
		if args[0].bad {
			fr.guessed = true
			return datum{}
		}
		return args[0]
	}
	if in.Op.IsDivision() && defined(args[1]) == 0 {
		panic(undefined)
	}
	var result datum
	var x [3]datum
	if copy(x[:], args); t.HasFloats() || in.Type.HasFloats() {
		result = computeFloat(in, t, x[0].bits, x[1].bits)
	} else {
		result = computeInteger(in, t, x[0].bits, x[1].bits, x[2].bits)
	}
	return datum{bits: result.bits & in.Type.Mask(), bad: result.bad || x[0].bad || x[1].bad || x[2].bad}
}

func computeInteger(in *ir.Inst, t ir.Type, x, y, z uint64) datum {
	sx, sy, width, has := t.SignExtend(x), t.SignExtend(y), uint64(t.Bits()), func(flag ir.Flags) bool { return in.Flags&flag != 0 }
	exactly := func(op ir.Op) (signed, unsigned *big.Int) {
		f := []func(z, x, y *big.Int) *big.Int{(*big.Int).Add, (*big.Int).Sub, (*big.Int).Mul}[op-ir.OpAdd]
		return f(new(big.Int), big.NewInt(sx), big.NewInt(sy)), f(new(big.Int), new(big.Int).SetUint64(x), new(big.Int).SetUint64(y))
	}
	wraps := func(op ir.Op, flags ir.Flags) bool {
		if flags&(ir.NSW|ir.NUW) == 0 {
			return false
		}
		s, u := exactly(op)
		return flags&ir.NSW != 0 && (!s.IsInt64() || t.SignExtend(uint64(s.Int64())) != s.Int64()) || flags&ir.NUW != 0 && (!u.IsUint64() || u.Uint64() > t.Mask())
	}
	r, bad := uint64(0), false
	switch op := in.Op; op {
	case ir.OpICmp:
		less := x < y
		if in.Pred().IsSigned() {
			less = sx < sy
		}
		r = bit(holds(in.Pred(), x == y, less, x != y && !less))
	case ir.OpPtrAdd:
		r, bad = x+y, has(ir.InBounds) && (x == 0 && y != 0 || sy>>31 != sy>>63)
	case ir.OpAdd, ir.OpSub, ir.OpMul:
		r, bad = []uint64{x + y, x - y, x * y}[op-ir.OpAdd], wraps(op, in.Flags)
	case ir.OpSDiv, ir.OpSRem:
		if sy == -1 && x == 1<<(width-1) {
			panic(undefined)
		}
		r, bad = uint64([]int64{sx / sy, sx % sy}[bit(op == ir.OpSRem)]), has(ir.Exact) && sx%sy != 0
	case ir.OpUDiv, ir.OpURem:
		r, bad = []uint64{x / y, x % y}[bit(op == ir.OpURem)], has(ir.Exact) && x%y != 0
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		r, bad = []uint64{x & y, x | y, x ^ y}[op-ir.OpAnd], has(ir.Disjoint) && x&y != 0
	case ir.OpShl:
		r = x << y & t.Mask()
		bad = y >= width || has(ir.NSW) && t.SignExtend(r)>>y != sx || has(ir.NUW) && r>>y != x
	case ir.OpLShr, ir.OpAShr:
		r, bad = []uint64{x >> y, uint64(sx >> y)}[op-ir.OpLShr], y >= width || has(ir.Exact) && x>>y<<y != x
	case ir.OpSMin, ir.OpSMax, ir.OpUMin, ir.OpUMax:
		r = []uint64{uint64(min(sx, sy)), uint64(max(sx, sy)), min(x, y), max(x, y)}[op-ir.OpSMin]
	case ir.OpSMulHigh, ir.OpUMulHigh:
		s, u := exactly(ir.OpMul)
		r = []uint64{uint64(s.Rsh(s, uint(width)).Int64()), u.Rsh(u, uint(width)).Uint64()}[op-ir.OpSMulHigh]
	case ir.OpSAddOverflow, ir.OpUAddOverflow, ir.OpSSubOverflow, ir.OpUSubOverflow, ir.OpSMulOverflow, ir.OpUMulOverflow:
		r = bit(wraps(ir.OpAdd+(op-ir.OpSAddOverflow)/2, ir.NSW<<((op-ir.OpSAddOverflow)%2)))
	case ir.OpFshl, ir.OpFshr:
		left := []uint64{z % width, width - z%width}[op-ir.OpFshl]
		r = x<<left | y>>(width-left)
	case ir.OpAbs:
		r, bad = uint64(max(sx, -sx)), has(ir.NSW) && x == 1<<(width-1)
	case ir.OpCtpop, ir.OpCtlz, ir.OpCttz:
		r = uint64([]int{bits.OnesCount64(x), t.Bits() - bits.Len64(x), min(t.Bits(), bits.TrailingZeros64(x))}[op-ir.OpCtpop])
		bad = has(ir.Exact) && x == 0
	case ir.OpBswap:
		r = bits.ReverseBytes64(x) >> (64 - width)
	case ir.OpTrunc:
		r, bad = x, has(ir.NUW) && x > in.Type.Mask() || has(ir.NSW) && in.Type.SignExtend(x) != sx
	case ir.OpSExt:
		r = uint64(sx)
	default:
		r, bad = x, has(ir.NonNeg) && sx < 0
	}
	return datum{bits: r, bad: bad}
}

func holds(pred ir.Pred, equal, less, greater bool) bool {
	return equal && pred&ir.PredEqual != 0 || less && pred&ir.PredLess != 0 || greater && pred&ir.PredGreater != 0 ||
		!equal && !less && !greater && pred&ir.PredUnordered != 0
}

// fromFloat gives every NaN the same bits, since a program cannot rely on them.
func fromFloat(t ir.Type, x float64) datum {
	if x != x {
		x = math.NaN()
	}
	switch t {
	case ir.F32:
		return datum{bits: uint64(math.Float32bits(float32(x)))}
	case ir.F64:
		return datum{bits: math.Float64bits(x)}
	}
	panic(unsupported)
}

func computeFloat(in *ir.Inst, t ir.Type, xBits, yBits uint64) datum {
	x, y := math.Float64frombits(xBits), math.Float64frombits(yBits)
	if t == ir.F32 {
		x, y = float64(math.Float32frombits(uint32(xBits))), float64(math.Float32frombits(uint32(yBits)))
	} else if t.IsFloat() && t != ir.F64 {
		panic(unsupported)
	}
	switch limit := math.Ldexp(1, in.Type.Bits()); in.Op {
	case ir.OpFCmp:
		return datum{bits: bit(holds(in.Pred(), x == y, x < y, x > y))}
	case ir.OpFPToSI:
		return datum{bits: uint64(int64(x)), bad: !(math.Abs(x) < limit/2)}
	case ir.OpFPToUI:
		return datum{bits: uint64(x), bad: !(x > -1 && x < limit)}
	case ir.OpSIToFP:
		x = float64(t.SignExtend(xBits))
	case ir.OpUIToFP:
		x = float64(xBits)
	case ir.OpFRem:
		x = math.Mod(x, y)
	case ir.OpFPExt, ir.OpFPTrunc:
	default:
		x = []float64{x + y, x - y, x * y, x / y, 0, math.Copysign(x, y), -x, math.Abs(x), math.Sqrt(x)}[in.Op-ir.OpFAdd]
	}
	return fromFloat(in.Type, x)
}
