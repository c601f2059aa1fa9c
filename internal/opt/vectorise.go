package opt

// The vectorise pass chooses each innermost loop's shortcut: a memset or memcpy if the loop is one,
// else a vector loop if that is legal and pays, else an unrolled loop if the body is short. A wide
// vector loop is followed by a narrower one, so that few iterations are left to the scalar loop.

import (
	"fmt"
	"slices"

	"mlirc/internal/affine"
	"mlirc/internal/flow"
	"mlirc/internal/ir"
)

const (
	narrowLoopFrom = 16 // the width from which a vector loop is followed by a narrower one
	unrolledParts  = 4

	maxUnrolledVectorTrips = 4 // a new loop with no more may be unrolled in full
)

// lazyAliases analyses aliasing only once there is a question, as most functions have none.
type lazyAliases struct {
	o        *optimiser
	analysis *aliasAnalysis
	changes  int // of the optimiser, when it was made
}

func (l *lazyAliases) analyse() *aliasAnalysis {
	if l.analysis == nil || l.changes != l.o.changes {
		l.analysis, l.changes = l.o.analyseAliases(), l.o.changes
	}
	return l.analysis
}

func (l *lazyAliases) independent(v, w ir.Value) bool { return l.analyse().independent(v, w) }

// flattenCountedLoops turns the branches of loops into selects, where only those stand in the way.
func (o *optimiser) flattenCountedLoops() {
	inside := map[ir.Block]bool{}
	for _, id := range o.loopsWhere(func(id flow.LoopID) bool { return o.obstacle(id) == hasBranches }) {
		loop := affine.Analyse(o.f, o.graph(), o.loops(), id, nil)
		if loop == nil || o.f.Blocks[loop.Header].Hints&ir.NoVectorise != 0 || !mayBeVectorised(loop) {
			continue
		}
		for _, b := range loop.Body() {
			inside[b] = b != loop.Latch
		}
	}
	if len(inside) > 0 {
		o.flattenBranches(func(b ir.Block) bool { return inside[b] })
	}
}

// mayBeVectorised reports whether a loop is counted, leaves only at its latch, and has addresses with forms.
func mayBeVectorised(loop *affine.Loop) bool {
	for _, b := range loop.Body() {
		if b != loop.Latch && slices.ContainsFunc(loop.Succs(b), func(e ir.Edge) bool { return !slices.Contains(loop.Body(), e.To) }) {
			return false
		}
		for v := loop.First(b); v != 0; v = loop.Next(v) {
			if op := loop.Op(v); op == ir.OpLoad || op == ir.OpStore {
				if _, known := loop.Of(loop.Args(v)[0]); !known {
					return false
				}
			}
		}
	}
	_, counted := loop.Trips()
	return counted
}

func (o *optimiser) vectoriseLoops() {
	o.flattenCountedLoops()
	independent := (&lazyAliases{o: o}).independent
	refusals := o.findObstacles()
	plans := o.addShortcuts(func(ir.Block) bool { return true }, func(id flow.LoopID) *shortcut {
		s, reason := o.chooseShortcut(id, independent)
		refusals.set(o.loops().All[id].Header, reason)
		return s
	})
	o.reportLoops(refusals, plans)

	narrower := map[ir.Block]int{}
	for _, s := range plans {
		lanes := min(s.lanes, max(int(s.width())/4, 4))
		if trips := s.trips.Known(); s.lanes > 1 && s.width() >= narrowLoopFrom && (trips == 0 || trips%s.width() >= int64(2*lanes)) {
			narrower[s.Header] = lanes
		}
	}
	if len(narrower) == 0 {
		return
	}
	o.addShortcuts(func(header ir.Block) bool { return narrower[header] != 0 }, func(id flow.LoopID) *shortcut {
		s, _ := o.newShortcut(id, nil)
		if s != nil {
			s = o.withUnitStrides(id, s)
		}
		if s == nil || o.planVectors(s, independent, narrower[s.Header]) != "" {
			return nil
		}
		return s
	})
}

// chooseShortcut returns a loop's shortcut, if any, and why that is not a vector loop.
func (o *optimiser) chooseShortcut(id flow.LoopID, independent func(v, w ir.Value) bool) (*shortcut, refusal) {
	scalar, reason := o.newShortcut(id, nil)
	if scalar == nil {
		return nil, reason
	}
	hints, small := o.f.Blocks[scalar.Header].Hints, o.f.Info().Is(ir.OptimiseSize|ir.Cold)
	trips := scalar.trips.Known()
	unroll := hints&ir.NoUnroll == 0 && !small && (trips == 0 || trips >= 4*unrolledParts) && scalar.paysToUnroll()
	s := o.withUnitStrides(id, scalar)
	switch {
	case s == nil:
		reason = "its addresses are a stride apart that is known only at run time"
	case o.planBulk(s, independent):
		return s, ""
	case hints&ir.NoVectorise != 0:
		reason = "its metadata says not to"
	case small:
		reason = "its function is optimised for size"
	default:
		if reason = o.planVectors(s, independent, 0); reason == "" {
			return s, ""
		}
	}
	if !unroll {
		return nil, reason
	}
	scalar, _ = o.newShortcut(id, nil) // planning vectors may have changed the first
	scalar.lanes, scalar.parts = 1, unrolledParts
	return scalar, reason
}

// withUnitStrides analyses the loop of s again, on the assumption that each stride that is not a constant is the
// size of an element. It returns nil if no guard can test that.
func (o *optimiser) withUnitStrides(id flow.LoopID, s *shortcut) *shortcut {
	var assumed []affine.Assumption
	for _, access := range s.accesses {
		if _, constant := access.address.Stride(); constant {
			continue
		}
		term := access.address.Step[0]
		factor := max(term.Coefficient, -term.Coefficient)
		if len(access.address.Step) > 1 || term.Atoms[1] != 0 || factor <= 0 || access.size%factor != 0 {
			return nil
		}
		if !slices.ContainsFunc(assumed, func(a affine.Assumption) bool { return a.Value == term.Atoms[0] }) {
			assumed = append(assumed, affine.Assumption{Value: term.Atoms[0], Equals: access.size / factor})
		}
	}
	if assumed != nil {
		s, _ = o.newShortcut(id, assumed)
	}
	// Whether a guard may test an assumed value rests on the address that it is a part of.
	if s == nil || assumed != nil && slices.ContainsFunc(s.accesses, func(a loopAccess) bool { return !a.affine }) {
		return nil
	}
	return s
}

// planBulk reports whether a memset or a memcpy can do the whole loop.
func (o *optimiser) planBulk(s *shortcut, independent func(v, w ir.Value) bool) bool {
	n := len(s.accesses)
	if n == 0 || n > 2 || !s.accesses[n-1].writes || !o.leavesOnlyCounters(s) || !mayCallBulkRoutines(s.Func) {
		return false
	}
	from, to := s.accesses[0], s.accesses[n-1]
	value := s.Args(to.inst)[1]
	stride, _ := to.address.Stride()
	switch {
	case max(stride, -stride) != to.size || to.typ == ir.I1:
	case n == 1 && s.fillByte(value) != 0:
		s.bulk = ir.OpMemset
	case n == 2 && value == from.inst && from.address.Step.Equal(to.address.Step) && independent(from.inst, to.inst):
		s.bulk = ir.OpMemcpy
	}
	return s.bulk != 0
}

// mayCallBulkRoutines reports whether f surely is no part of memset or memcpy, and may call them.
func mayCallBulkRoutines(f *ir.Func) bool {
	m := f.Module
	return !f.Info().Is(ir.NoBuiltinCalls) && !m.Symbol(m.Lookup([]byte("memset"))).Is(ir.Defined) && !m.Symbol(m.Lookup([]byte("memcpy"))).Is(ir.Defined)
}

// fillByte returns the byte that v repeats in every iteration, or zero if there is none.
func (s *shortcut) fillByte(v ir.Value) ir.Value {
	in := s.Inst(v)
	if in.Type == ir.I8 && !s.Defines(v) {
		return v
	}
	if low := in.Bits() & 0xff; in.Op == ir.OpConst && in.Bits() == low*0x0101010101010101&in.Type.Mask() {
		return s.Const(ir.I8, low)
	}
	return 0
}

// A loopReport says why each innermost loop is not vectorised. It is nil unless remarks are wanted.
type loopReport map[ir.Block]*loopRemark

type loopRemark struct {
	at     ir.Loc
	reason refusal
}

func (o *optimiser) findObstacles() loopReport {
	if o.worker.Remark == nil {
		return nil
	}
	report := loopReport{}
	for id, loop := range o.loops().All {
		if !loop.Innermost {
			continue
		}
		preds := o.graph().Preds(loop.Header)
		report[loop.Header] = &loopRemark{o.f.Loc(o.f.Terminator(preds[len(preds)-1].From)), o.obstacle(flow.LoopID(id))}
	}
	return report
}

func (r loopReport) set(header ir.Block, reason refusal) {
	if r[header] != nil {
		r[header].reason = reason
	}
}

func (o *optimiser) reportLoops(report loopReport, plans []*shortcut) {
	if len(report) == 0 {
		return
	}
	planned := map[ir.Block]*shortcut{}
	for _, s := range plans {
		planned[s.Header] = s
	}
	for header := range ir.Block(len(o.f.Blocks)) {
		switch remark, s := report[header], planned[header]; {
		case remark == nil:
		case s == nil && remark.reason == "":
			o.remark(remark.at, "loop not vectorised: its exit cannot be shared")
		case s == nil:
			o.remark(remark.at, "loop not vectorised: %s", remark.reason)
		case s.bulk != 0:
			o.remark(remark.at, "loop replaced by %s%s", s.bulk, s.describeGuards())
		case s.lanes == 1:
			o.remark(remark.at, "loop not vectorised: %s; unrolled %d times", remark.reason, s.parts)
		default:
			o.remark(remark.at, "loop vectorised: %d lanes, interleaved by %d%s", s.lanes, s.parts, s.describeGuards())
		}
	}
}

func (s *shortcut) describeGuards() string {
	if len(s.Assumed)+len(s.checks) == 0 {
		return ""
	}
	return fmt.Sprintf(" (run-time checks: %d for unit stride, %d for overlap)", len(s.Assumed), len(s.checks))
}
