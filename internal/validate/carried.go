package validate

// What a shortcut's loop carries from one window to the next, besides counters: copies of old
// parameters, spots held in registers, and reductions.

import (
	"maps"
	"math"
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

// A reductionCheck keeps the invariant that an old value is its start combined, in any order, with
// all lanes of some new parameters.
type reductionCheck struct {
	*algebra
	op      ir.Op
	row     intrinsic.ID // of an OpIntrinsic
	old     lane         // at the start of a window
	partial []lane       // likewise
	held    *spot

	start, oldNext lane
	partialNext    []lane
	running        []bool // by expression: whether it depends on old or partial
}

// A summand is one operand of a reduction, taken only if condition, when there is one, is `when`.
type summand struct {
	value, condition expr
	when             bool
}

// readCarried gives the old loop's carried values their names at the start of a window.
func (s *shortcutCheck) readCarried(facts []proof.Fact, loop ir.Block) {
	f, used := s.Before, map[ir.Value]bool{}
	for _, fact := range facts {
		old := fact.Values[0]
		for _, param := range fact.Values[1:] {
			if s.After.Op(param) != ir.OpParam || s.After.BlockOf(param) != loop || s.opened[param] || used[param] {
				s.failValue(param, "it is a parameter of the new loop, with one meaning")
			}
			used[param] = true
		}
		var held *spot
		if f.Op(old) == ir.OpStore && definedBefore(f, s.beforeGraph(), f.Args(old)[0], s.header) {
			held = s.memory.locate(s.meaning(f.Args(old)[0]), accessedType(f, old))
		}
		switch {
		case f.BlockOf(old) != s.header || s.opened[old]:
			s.failValue(old, "a carried value belongs to the loop, and is no counter")
		case fact.Claim == proof.Keeps:
			content := s.atom(exprNode{op: ir.OpParam, typ: held.typ, number: uint64(old)})
			held.held = &content
		case fact.Claim == proof.Carries && f.Op(old) == ir.OpParam && s.values[old] == nil:
			s.values[old] = []lane{lastLane(s.lanes(fact.Values[1]))}
		case fact.Claim == proof.Reduces && (held != nil || f.Op(old) == ir.OpParam && s.values[old] == nil):
			r := &reductionCheck{algebra: s.algebra, op: ir.Op(fact.Numbers[0]), row: intrinsic.ID(fact.Numbers[1]), held: held}
			if held != nil {
				r.old = *held.held
			} else {
				r.old = s.scalar(old)
				s.values[old] = []lane{r.old}
			}
			for _, param := range fact.Values[1:] {
				r.partial = append(r.partial, s.lanes(param)...)
			}
			s.sums = append(s.sums, r)
		default:
			s.failValue(old, "the evidence carries it in one way")
		}
	}
}

func lastLane(lanes []lane) lane { return lanes[len(lanes)-1] }

// checkHeldApart checks that nothing else in the loop overlaps a held location.
func (s *shortcutCheck) checkHeldApart() {
	for _, held := range s.memory.touched {
		for _, other := range s.memory.touched {
			if held.held != nil && other != held && !s.memory.disjoint(other, max(other.loader, other.storer), held) {
				s.failValue(held.storer, "nothing else in the loop overlaps a held location")
			}
		}
	}
}

// checkCarried checks that each carried value starts right, and is right again after a window.
func (s *shortcutCheck) checkCarried(facts []proof.Fact, enter, back inEdge) {
	passed := func(e inEdge, params []ir.Value) (lanes []lane) {
		for _, param := range params {
			lanes = append(lanes, s.lanes(e.args(s.homeOf(param))[s.homeOf(param).Inst(param).Aux])...)
		}
		return lanes
	}
	sums := s.sums
	for _, fact := range facts {
		old, params := fact.Values[:1], fact.Values[1:]
		switch fact.Claim {
		case proof.Carries:
			if s.Before.Type(old[0]).IsVector() || !s.equal(passed(s.enter, old)[0], lastLane(passed(enter, params[:1]))) || !s.equal(passed(s.back, old)[0], lastLane(passed(back, params[:1]))) {
				s.failValue(params[0], "it starts and goes on as %%v%d does", old[0])
			}
		case proof.Reduces:
			r := sums[0]
			sums, r.partialNext = sums[1:], passed(back, params)
			if r.held != nil {
				r.start, r.oldNext = s.memory.loaded(r.held, 0), *r.held.held
			} else {
				r.start, r.oldNext = passed(s.enter, old)[0], passed(s.back, old)[0]
			}
			for _, x := range passed(enter, params) {
				if !r.addsNothing(x) {
					s.failValue(params[0], "each lane of a reduction starts at a value that changes nothing")
				}
			}
			if !r.same(append([]lane{r.oldNext}, r.partial...), append([]lane{r.old}, r.partialNext...)) {
				s.failValue(params[0], "it takes in the operands that %%v%d does", old[0])
			}
		}
	}
}

// addsNothing reports whether combining the start with x gives the start.
func (r *reductionCheck) addsNothing(x lane) bool {
	if r.op == ir.OpIntrinsic {
		return slices.Contains(slices.Collect(maps.Values(extremes)), r.row) && r.equal(x, r.start)
	}
	n := r.nodes[r.name(x)]
	return n.op == ir.OpConst && n.typ == r.old.typ && n.number == r.identity()
}

func (r *reductionCheck) identity() uint64 {
	t := r.old.typ
	sign, integer := uint64(1)<<(t.Bits()-1), t.IsInt() && t.IsWord()
	switch {
	case integer && (r.op == ir.OpAdd || r.op == ir.OpOr || r.op == ir.OpXor || r.op == ir.OpUMax):
		return 0
	case integer && (r.op == ir.OpAnd || r.op == ir.OpUMin):
		return t.Mask()
	case integer && r.op == ir.OpMul:
		return 1
	case integer && r.op == ir.OpSMin:
		return sign - 1
	case integer && r.op == ir.OpSMax, (t == ir.F32 || t == ir.F64) && r.op == ir.OpFAdd:
		return sign
	case t == ir.F32 && r.op == ir.OpFMul:
		return uint64(math.Float32bits(1))
	case t != ir.F64 || r.op != ir.OpFMul:
		r.fail("%s on %s is associative and commutative", r.op, t)
	}
	return math.Float64bits(1)
}

// totals reports whether want is the old value after a window, and got the total of the new lanes.
func (r *reductionCheck) totals(want, got lane) bool {
	return r.equal(want, r.oldNext) && r.same(append([]lane{r.start}, r.partialNext...), []lane{got})
}

// same reports whether two lists of values have the same operands in all, and the second takes no
// liberty with floating point that the old code does not allow. The first list may hold new values
// that have been compared before.
func (r *reductionCheck) same(olds, news []lane) bool {
	var counts [2]map[summand]int64
	var flags [2]ir.Flags
	for side, list := range [2][]lane{olds, news} {
		counts[side] = map[summand]int64{}
		for _, x := range list {
			r.flatten(r.name(x), counts[side], &flags[side])
		}
	}
	return maps.Equal(counts[0], counts[1]) && flags[1]&^flags[0] == 0
}

// isRunning reports whether an expression depends on the reduction so far.
func (r *reductionCheck) isRunning(x expr) bool {
	for id := len(r.running); id < len(r.nodes); id++ {
		running := expr(id) == r.old.sum[0].atoms[0]
		for _, part := range r.partial {
			running = running || expr(id) == part.sum[0].atoms[0]
		}
		for _, arg := range r.nodes[id].args {
			running = running || arg != 0 && r.running[arg]
		}
		r.running = append(r.running, running)
	}
	return r.running[x]
}

// flatten counts the operands of x.
func (r *reductionCheck) flatten(x expr, counts map[summand]int64, flags *ir.Flags) {
	for work, budget := []expr{x}, 1<<16; len(work) > 0; budget-- {
		if budget == 0 {
			r.fail("a reduction is a chain of operations")
		}
		x, work = work[len(work)-1], work[:len(work)-1]
		link, taken := r.nodes[x], summand{}
		if link.op == ir.OpSelect && link.flags == 0 {
			// select(c, op(y, e), y) is y combined with e if c holds. An operand is older than its user.
			taken = summand{condition: link.args[0], when: link.args[1] > link.args[2]}
			kept := min(link.args[1], link.args[2])
			if link = r.nodes[max(link.args[1], link.args[2])]; link.args[0] != kept && link.op == r.op {
				link.args[0], link.args[1] = link.args[1], link.args[0]
			}
			if link.args[0] != kept {
				link = exprNode{}
			}
		}
		subtracts := link.op == ir.OpSub && r.op == ir.OpAdd || link.op == ir.OpFSub && r.op == ir.OpFAdd
		if !r.isRunning(x) || link.op != r.op && !subtracts || link.number != uint64(r.row) || link.typ.HasFloats() && link.flags&ir.Reassociate == 0 {
			counts[summand{value: x}]++
			continue
		}
		*flags |= link.flags
		work = append(work, link.args[0])
		switch taken.value = link.args[1]; {
		case subtracts:
			taken.value = r.node(exprNode{op: link.op, args: [3]expr{0, taken.value}})
			counts[taken]++
		case taken.condition != 0:
			counts[taken]++
		default:
			work = append(work, taken.value)
		}
	}
}
