package validate

// proof.Paths, a simulation. Each block of After starts at a point of Before. Running the block, and
// then each of its edges, must keep step with a run of Before from that point to the start of the
// edge's target. Before may pass over operations that have no effect, and take branches that what is
// known decides; After may add pure operations, and a branch on a frozen value.
//
// Within a block, the checker knows what stands for each value that Before defines. An operand that
// comes from outside the block leaves an obligation: on entry, this old value equals that new one.
// Obligations are pushed back along edges until each meets its definition.

import (
	"slices"
	"sync"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

// A point of Before is just before an instruction or, with none, on an edge of the block.
type point struct {
	block ir.Block
	next  ir.Value
	edge  int
}

// A meaning is what a value of Before holds at some point of a run. If both values are zero, After
// does not have it.
type meaning struct {
	old    ir.Value // a constant of Before, or one of its values as it was at the start of the block
	now    ir.Value // an instruction of After's block
	bounds int32    // an index of simulation.bounds, or zero
}

// A site is a block of After, or with edge above zero, its edge of that number counted from one.
type site struct {
	block ir.Block
	edge  uint32
}

type siteValue struct {
	site
	value ir.Value
}

// An obligation says that on entry to a block of After, now equals the value old of Before.
type obligation struct {
	block    ir.Block
	old, now ir.Value
}

// An oldValue is the state of one value of Before.
type oldValue struct {
	current meaning
	setIn   ir.Block // current holds only while this block is run

	first   meaning // the first definition met, at home
	home    site
	defined int32
}

type simulation struct {
	*checker
	starts   []point    // by block of After
	startsAt []ir.Block // by block of Before: the one block that starts at its top, or several
	copyOf   []ir.Value
	values   []oldValue
	others   map[siteValue]meaning // the definitions after the first
	idle     []bool                // by block of After: Before stands still along some edge of it

	at      point
	here    site
	steps   int
	undo    []savedValue
	pending []obligation
	knownFacts
}

type savedValue struct {
	value   ir.Value
	current meaning
	setIn   ir.Block
}

const several = ^ir.Block(0)

var (
	_           = register(proof.Paths, checkPaths)
	simulations = sync.Pool{New: func() any { return new(simulation) }}
)

func checkPaths(c *checker) {
	s := simulations.Get().(*simulation)
	defer simulations.Put(s)
	c.keepsLabels()
	s.begin(c)
	for _, b := range c.after.order {
		s.runBlock(b)
	}
	s.discharge()
}

func (s *simulation) top(b ir.Block) point { return point{block: b, next: s.Before.First(b)} }

func (s *simulation) begin(c *checker) {
	old, f := c.Before, c.After
	s.checker, s.others, s.pending, s.guards = c, map[siteValue]meaning{}, s.pending[:0], nil
	s.starts, s.idle, s.startsAt = storage.Zeroed(s.starts, len(f.Blocks)), storage.Zeroed(s.idle, len(f.Blocks)), storage.Zeroed(s.startsAt, len(old.Blocks))
	s.copyOf, s.values = storage.Zeroed(s.copyOf, len(f.Insts)), storage.Zeroed(s.values, len(old.Insts))
	for b := range ir.Block(min(len(old.Blocks), len(f.Blocks))) {
		s.starts[b] = s.top(b)
	}
	for _, fact := range c.Facts {
		switch fact.Claim {
		case proof.StartsAt:
			if s.starts[fact.Blocks[0]] = s.top(fact.Blocks[1]); len(fact.Values) > 0 {
				s.starts[fact.Blocks[0]].next = fact.Values[0]
			}
		case proof.StartsOnEdge:
			s.starts[fact.Blocks[0]] = point{block: fact.Blocks[1], edge: int(fact.Numbers[0])}
		case proof.CopyOf:
			s.copyOf[fact.Values[0]] = fact.Values[1]
		case proof.Under:
			s.addGuard(fact.Blocks[0], fact.Blocks[1])
		}
	}
	if s.starts[ir.Entry] != s.top(ir.Entry) {
		c.failBlock(ir.Entry, "it starts where the function does")
	}
	for _, b := range c.after.order {
		if start := s.starts[b]; start == s.top(start.block) && s.startsAt[start.block] == 0 {
			s.startsAt[start.block] = b
		} else if start == s.top(start.block) {
			s.startsAt[start.block] = several
		}
	}
}

// counterpart returns the instruction of Before whose work x does, or zero.
func (s *simulation) counterpart(x ir.Value) ir.Value {
	if s.isNew(x) {
		return s.copyOf[x]
	}
	return x
}

func (s *simulation) runBlock(b ir.Block) {
	old, f := s.Before, s.After
	s.at, s.here, s.steps = s.starts[b], site{block: b}, 0
	s.assumeGuards(b)
	last := f.Terminator(b)
	for x := f.First(b); x != last; x = f.Next(x) {
		if v := s.counterpart(x); v != 0 {
			s.matchInstruction(v, x)
			s.define(v, meaning{now: x})
			s.at.next = old.Next(v)
		} else if !f.Op(x).IsPure() || f.Op(x).IsDivision() {
			s.failValue(x, "a new instruction has no effect")
		}
	}
	v, inStep := s.counterpart(last), false
	switch {
	case v == 0 && f.Op(last) != ir.OpJump && (f.Op(last) != ir.OpBranch || f.Op(f.Inst(last).Args[0]) != ir.OpFreeze):
		s.failValue(last, "a new terminator is a jump, or a branch on a frozen value")
	case v == 0:
	case f.Op(last) == ir.OpJump:
		s.advanceTo(point{block: old.BlockOf(v), next: v})
		s.at = point{block: s.at.block, edge: s.foldedEdge(f.Succs(b)[0].To)}
		s.steps++
	default:
		s.matchInstruction(v, last)
		s.define(v, meaning{now: last})
		if inStep = true; !slices.EqualFunc(old.Succs(s.at.block), f.Succs(b), func(x, y ir.Edge) bool {
			return (x.Case == 0 || sameConstant(old, x.Case, f, y.Case)) && (f.Op(last) != ir.OpIndirect || x.To == y.To)
		}) {
			s.failBlock(b, "the block has the edges and the cases of ^bb%d", s.at.block)
		}
	}
	s.runEdges(b, inStep)
}

// runEdges takes Before to the start of each successor of b. If inStep, both take the same edge.
func (s *simulation) runEdges(b ir.Block, inStep bool) {
	end, steps := s.at, s.steps
	for i, edge := range s.After.Succs(b) {
		s.at, s.here, s.steps, s.undo = end, site{b, uint32(i + 1)}, steps, s.undo[:0]
		if inStep {
			s.at = point{block: end.block, edge: i}
		}
		s.advanceTo(s.starts[edge.To])
		// In a cycle of such edges, the one that leads back would find its target idle already.
		if s.steps == 0 {
			if s.idle[b] = true; s.idle[edge.To] {
				s.failBlock(b, "the old code moves on in every cycle of the new")
			}
		}
		for _, saved := range slices.Backward(s.undo) {
			s.values[saved.value].current, s.values[saved.value].setIn = saved.current, saved.setIn
		}
	}
}

func (s *simulation) matchInstruction(v, x ir.Value) {
	old, f := s.Before, s.After
	s.advanceTo(point{block: old.BlockOf(v), next: v})
	s.steps++
	in := *old.Inst(v)
	if isWeakerAccess(f.Module, in, *f.Inst(x)) {
		in.Aux = f.Inst(x).Aux
	}
	if !sameOperation(in, *f.Inst(x)) || len(old.Args(v)) != len(f.Args(x)) {
		s.failValue(x, "it does what %%v%d did", v)
	}
	for i, arg := range old.Args(v) {
		s.match(s.meaningOf(arg), f.Args(x)[i], s.here.block)
	}
}

// isWeakerAccess reports whether two accesses have the same annotations, but for those that now has dropped.
func isWeakerAccess(m *ir.Module, old, now ir.Inst) bool {
	if old.Aux == now.Aux || old.Op < ir.OpLoad || old.Op > ir.OpMemset {
		return false
	}
	a, b := m.Access(ir.Access(old.Aux)), m.Access(ir.Access(now.Aux))
	return now.Aux == 0 || len(b.Scopes)+len(b.NoAlias) == 0 && a.Base == b.Base && a.Scalar == b.Scalar && a.Offset == b.Offset
}

// advanceTo runs Before on its own until it reaches goal.
func (s *simulation) advanceTo(goal point) {
	old := s.Before
	for fuel := len(old.Insts) + len(old.Blocks); s.at != goal; fuel-- {
		s.steps++
		switch v := s.at.next; {
		case fuel == 0:
			s.failBlock(s.here.block, "the old code reaches ^bb%d", goal.block)
		case v == 0:
			s.takeEdge(goal)
		case old.Op(v).IsTerminator():
			s.at = point{block: s.at.block, edge: s.decidedEdge()}
			if s.at.edge < 0 {
				s.failValue(v, "the way on from it is known in ^bb%d", s.here.block)
			}
		case rules.IsRemovable(old, v):
			s.define(v, meaning{})
			s.at.next = old.Next(v)
		default:
			s.failValue(v, "^bb%d does its work too, in order", s.here.block)
		}
	}
}

func (s *simulation) takeEdge(goal point) {
	old, edge := s.Before, s.Before.Succs(s.at.block)[s.at.edge]
	var buffer [8]meaning
	passed := buffer[:0]
	for _, arg := range old.List(edge.Args) {
		passed = append(passed, s.meaningOf(arg))
	}
	for i, param := range old.Params(edge.To) {
		s.define(param, passed[i])
	}
	if s.at = s.top(edge.To); s.at != goal || s.here.edge == 0 {
		s.startsAt[edge.To] = several
	}
}

func (s *simulation) meaningOf(v ir.Value) meaning {
	if state := &s.values[v]; state.setIn == s.here.block {
		return state.current
	}
	return meaning{old: v}
}

func (s *simulation) set(v ir.Value, m meaning) {
	state := &s.values[v]
	if s.here.edge != 0 {
		s.undo = append(s.undo, savedValue{v, state.current, state.setIn})
	}
	state.current, state.setIn = m, s.here.block
}

// define records that Before has just given v a value.
func (s *simulation) define(v ir.Value, m meaning) {
	if in := s.Before.Inst(v); s.reasons && in.Op != ir.OpParam || in.Op == ir.OpICmp && s.Before.Op(in.Args[0]) == ir.OpConst {
		m.bounds = s.transfer(v)
	}
	s.set(v, m)
	state := &s.values[v]
	if state.defined++; state.defined == 1 || state.home == s.here {
		state.first, state.home = m, s.here
	} else {
		s.others[siteValue{s.here, v}] = m
	}
}

// match requires x, as it is in or at the end of b, to refine what a value of Before means there.
func (s *simulation) match(m meaning, x ir.Value, b ir.Block) {
	old, f := s.Before, s.After
	switch op := old.Op(m.old); {
	case m.now == x, sameConstant(old, m.old, f, x):
	case m.old == 0 || old.Type(m.old) != f.Type(x):
		s.failValue(x, "in ^bb%d it is the value that the old code has there", b)
	case op == ir.OpUndef || op == ir.OpPoison:
	case f.BlockOf(x) == b && f.Op(x) != ir.OpParam:
		s.failValue(x, "it equals %%v%d, which is older", m.old)
	default:
		s.pending = append(s.pending, obligation{b, m.old, x})
	}
}

// meaningOn returns what v holds once After has taken an edge.
func (s *simulation) meaningOn(p inEdge, v ir.Value) meaning {
	state := &s.values[v]
	for _, at := range [...]site{{p.from, p.index + 1}, {p.from, 0}} {
		if state.home == at {
			return state.first
		}
		if state.defined > 1 {
			if m, found := s.others[siteValue{at, v}]; found {
				return m
			}
		}
	}
	return meaning{old: v}
}

func (s *simulation) discharge() {
	old, f, done := s.Before, s.After, map[obligation]bool{}
	for len(s.pending) > 0 {
		o := s.pending[len(s.pending)-1]
		s.pending = s.pending[:len(s.pending)-1]
		if s.skipToDefinition(o) || done[o] {
			continue
		}
		done[o] = true
		isParam := f.Op(o.now) == ir.OpParam && f.BlockOf(o.now) == o.block
		if o.block == ir.Entry && (!isParam || old.Params(ir.Entry)[f.Inst(o.now).Aux] != o.old) {
			s.failValue(o.now, "it equals %%v%d on every path", o.old)
		}
		for _, p := range s.after.preds(o.block) {
			x := o.now
			if isParam {
				x = p.args(f)[f.Inst(x).Aux]
			}
			s.match(s.meaningOn(p, o.old), x, p.from)
		}
	}
}

// skipToDefinition moves an obligation straight to the one dominator that defines its old value, if
// the new value cannot have changed since then either.
func (s *simulation) skipToDefinition(o obligation) bool {
	state, m := &s.values[o.old], meaning{old: o.old}
	home := ir.Block(0)
	switch {
	case s.Before.Op(o.old) == ir.OpParam && s.startsAt[s.Before.BlockOf(o.old)] != several:
		home = s.startsAt[s.Before.BlockOf(o.old)]
	case state.defined == 1 && state.home.edge == 0:
		home, m = state.home.block, state.first
	}
	if home == 0 || home == o.block || !s.after.dominates(home, o.block) ||
		!s.After.Op(o.now).IsConstant() && !s.after.dominates(s.After.BlockOf(o.now), home) {
		return false
	}
	s.match(m, o.now, home)
	return true
}
