package opt

// The vectoriser's cost model, in roughly one unit for each micro-operation.

import (
	"slices"

	"mlirc/internal/cpu"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

const (
	maxVectorWidth    = 64 // iterations at once
	accumulatorBudget = 8  // registers for the partial results of reductions

	maxUnrolledBody = 6
	issueWidth      = 4 // instructions in a cycle
)

func vectorBits(features cpu.Features) int {
	if features.Has(cpu.AVX2) {
		return 256
	}
	return 128
}

func scalarCost(f *ir.Func, v ir.Value) int {
	switch in := f.Inst(v); {
	case in.Op.IsDivision() && f.Op(in.Args[1]) != ir.OpConst:
		return 12
	case in.Op.IsDivision() || in.Op == ir.OpFDiv || in.Op == ir.OpSqrt:
		return 5
	case in.Op == ir.OpFRem || in.Op == ir.OpIntrinsic && callsLibrary(f, v):
		return 40
	case in.Op == ir.OpIntrinsic && intrinsic.FormFor(f, v, f.Info().Features) == nil:
		return 4
	}
	return 1
}

func callsLibrary(f *ir.Func, v ir.Value) bool {
	return intrinsic.Of(f.Inst(v)).Library != "" && intrinsic.FormFor(f, v, f.Info().Features) == nil
}

// laneBits returns the width of the widest lane that v reads or makes. A mask counts for nothing.
func laneBits(f *ir.Func, v ir.Value) int {
	if f.Op(v) == ir.OpLoad {
		return f.Type(v).Bits()
	}
	args := f.Args(v)
	return max(f.Type(v).Bits(), f.Type(args[len(args)-1]).Bits(), 8)
}

// vectorCost returns the cost of an operation that touches no memory, for the given lanes. It needs
// to know whether the last operand is the same in all of them.
func vectorCost(f *ir.Func, v ir.Value, lanes int, uniformOperand bool) int {
	in, features, bits := f.Inst(v), f.Info().Features, laneBits(f, v)
	registers := max(1, bits*lanes/vectorBits(features))
	with := func(feature cpu.Features, has, lacks int) int {
		if features.Has(feature) {
			return has * registers
		}
		return lacks * registers
	}
	from := f.Type(f.Args(v)[0])
	switch op := in.Op; op {
	case ir.OpAdd, ir.OpSub, ir.OpPtrAdd, ir.OpAnd, ir.OpOr, ir.OpXor, ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFNeg, ir.OpFAbs, ir.OpFCmp, ir.OpFPExt, ir.OpFPTrunc:
		return registers
	case ir.OpBitcast, ir.OpPtrToInt, ir.OpIntToPtr:
		return 0
	case ir.OpFDiv, ir.OpSqrt:
		return 5 * registers
	case ir.OpSelect, ir.OpCopySign, ir.OpAbs:
		return with(cpu.SSE41, 2, 3)
	case ir.OpZExt, ir.OpSExt, ir.OpTrunc:
		return with(cpu.SSE41, 1, 2)
	case ir.OpICmp:
		if bits == 64 {
			return with(cpu.SSE42, 2, 7)
		}
		return registers
	case ir.OpSMin, ir.OpSMax, ir.OpUMin, ir.OpUMax:
		if bits == 64 {
			return with(cpu.SSE42, 3, 10)
		}
		return with(cpu.SSE41, 1, 3)
	case ir.OpMul:
		return multiplyCost(features, bits) * registers
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		if emulated := bits == 8 || bits == 64 && op == ir.OpAShr; uniformOperand && emulated {
			return 3 * registers
		} else if uniformOperand || features.Has(cpu.AVX2) && bits >= 32 && !emulated {
			return registers
		}
	case ir.OpFshl, ir.OpFshr, ir.OpBswap:
		if uniformOperand || op == ir.OpBswap {
			return 3 * registers
		}
	case ir.OpSIToFP, ir.OpUIToFP, ir.OpFPToSI, ir.OpFPToUI:
		integer := from
		if from.HasFloats() {
			integer = in.Type
		}
		if integer == ir.I32 && (op == ir.OpSIToFP || op == ir.OpFPToSI) {
			return registers
		} else if integer != ir.I64 {
			return 3 * registers
		}
	case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
		if f.Op(in.Args[1]) == ir.OpConst && bits < 64 {
			return with(cpu.SSE41, 10, 16)
		}
	case ir.OpIntrinsic:
		if !callsLibrary(f, v) {
			return 2 * scalarCost(f, v) * registers
		}
	}
	return lanes * (scalarCost(f, v) + 3)
}

func multiplyCost(features cpu.Features, bits int) int {
	switch {
	case bits == 16 || bits == 32 && features.Has(cpu.SSE41):
		return 1
	case bits == 64:
		return 8
	}
	return 6
}

// counterStride returns the step of a value with a form. If that is no constant it returns one, the
// step of the iteration numbers from which the value is computed.
func (s *shortcut) counterStride(v ir.Value) (stride int64, constant bool) {
	form, _ := s.Inside(v)
	if stride, constant = form.Stride(); !constant {
		stride = 1
	}
	return stride, constant
}

// cost returns what one part of the new loop costs with the given lanes.
func (s *shortcut) cost(lanes int) int {
	total, registerBits := 0, vectorBits(s.Info().Features)
	for _, a := range s.accesses {
		registers := max(1, int(a.size)*8*lanes/registerBits)
		switch stride, _ := a.address.Stride(); {
		case stride == 0:
		case stride == a.size:
			total += registers
		case s.partner[a.inst] != 0 && a.size < 4 && !a.writes:
			total += 4 * registers
		case stride == -a.size || s.partner[a.inst] != 0:
			total += 2 * registers
		default:
			total += 3 * lanes
		}
	}
	for _, v := range s.body {
		args := s.dataOperands(v)
		if op := s.Op(v); op != ir.OpLoad && op != ir.OpStore && !s.uniform[v] {
			total += vectorCost(s.Func, v, lanes, !s.differsByLane(args[len(args)-1]))
		}
	}
	for _, c := range s.carried {
		if c.trails {
			total += 2 * max(1, s.Type(c.value).Bits()*lanes/registerBits)
		}
	}
	for _, v := range s.dataCounters() {
		total += max(1, s.Type(v).Bits()*lanes/registerBits)
		if _, constant := s.counterStride(v); !constant {
			total += multiplyCost(s.Info().Features, s.Type(v).Bits()) * max(1, s.Type(v).Bits()*lanes/registerBits)
		}
	}
	return total
}

// dataCounters returns the values with a form that varies and that the loop uses as numbers.
func (s *shortcut) dataCounters() (counters []ir.Value) {
	for _, v := range s.body {
		for _, arg := range s.dataOperands(v) {
			if form, _ := s.Inside(arg); form.Varies() && !slices.Contains(counters, arg) {
				counters = append(counters, arg)
			}
		}
	}
	return counters
}

// chooseWidth sets the lanes that cost least for each iteration, and the parts to interleave.
func (s *shortcut) chooseWidth(limit int64) refusal {
	scalar, widest, registerBits := 1+len(s.dataCounters()), 8, vectorBits(s.Info().Features)
	for _, v := range s.body {
		scalar += scalarCost(s.Func, v)
		if !s.uniform[v] {
			widest = max(widest, laneBits(s.Func, v))
		}
	}
	trips := s.trips.Known()
	if trips != 0 {
		limit = min(limit, trips)
	}
	// A vector loop has to win clearly, since it costs code, and time on entry.
	best := float64(scalar) * 0.8
	for lanes := 2; int64(lanes) <= min(limit, 32) && lanes*widest <= 4*registerBits; lanes *= 2 {
		if each := float64(s.cost(lanes)) / float64(lanes); each < best {
			s.lanes, best = lanes, each*0.95
		}
	}
	if s.lanes == 0 {
		return "vectors would not be faster"
	}
	accumulators := 0
	for _, c := range s.carried {
		if c.reducer != nil {
			accumulators += max(1, s.Type(c.value).Bits()*s.lanes/registerBits)
		}
	}
	for s.parts < 4 && 2*s.width() <= limit && 2*s.parts*s.cost(s.lanes) <= 32 && 2*s.parts*accumulators <= accumulatorBudget &&
		(trips == 0 || trips%(2*s.width()) == 0 || trips >= 8*s.width()) && s.Blocks[s.Header].Hints&ir.NoUnroll == 0 {
		s.parts *= 2
	}
	return ""
}

// paysToUnroll reports whether counting and branching hold the loop back: it is short, and no chain of
// operations from one iteration to the next takes as long as issuing it does.
func (s *shortcut) paysToUnroll() bool {
	const overhead = 2
	if len(s.body) > maxUnrolledBody || slices.ContainsFunc(s.body, func(v ir.Value) bool { return scalarCost(s.Func, v) > 1 }) {
		return false
	}
	for _, c := range s.carried {
		ready := map[ir.Value]int{c.value: 1} // one more than the cycles that each value waits for
		for _, v := range s.body {
			for _, arg := range s.Args(v) {
				if ready[arg] > 0 {
					ready[v] = max(ready[v], ready[arg]+latency(s.Func, v))
				}
			}
		}
		if (ready[c.next]-1)*issueWidth >= len(s.body)+overhead {
			return false
		}
	}
	return true
}

func latency(f *ir.Func, v ir.Value) int {
	if op := f.Op(v); op == ir.OpLoad || op == ir.OpMul || f.Type(v).HasFloats() {
		return 3
	}
	return 1
}
