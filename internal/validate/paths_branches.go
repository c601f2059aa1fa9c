package validate

// How a simulation knows which way a branch of Before goes: its operand is a constant, or has exact
// bounds under the tests that guard the block's start, or all the ways that are defined are alike.

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/rules"
)

type knownFacts struct {
	guards   map[ir.Block][]ir.Block
	reasons  bool // whether bounds are being worked out in this block
	bounds   []rules.Bounds
	compares []ir.Inst // comparisons that hold at the block's start
}

func (s *simulation) addGuard(b, guard ir.Block) {
	if s.guards == nil {
		s.guards = map[ir.Block][]ir.Block{}
	}
	s.guards[b] = append(s.guards[b], guard)
}

func (s *simulation) assumeGuards(b ir.Block) {
	s.reasons, s.bounds, s.compares = s.at.next == 0 || s.guards[b] != nil, append(s.bounds[:0], rules.Bounds{}), s.compares[:0]
	if s.at.next == 0 {
		s.assumeTaken(inEdge{s.at.block, uint32(s.at.edge)})
	}
	for _, guard := range s.guards[b] {
		g := s.beforeGraph()
		if len(g.preds(guard)) != 1 || !g.dominates(guard, s.at.block) {
			s.failBlock(b, "every path to its start takes the one edge into ^bb%d", guard)
		}
		s.assumeTaken(g.preds(guard)[0])
	}
}

func (s *simulation) assumeTaken(p inEdge) {
	old := s.Before
	last := old.Inst(old.Terminator(p.from))
	know := func(v ir.Value, bounds rules.Bounds) {
		if !old.Op(v).IsConstant() {
			s.set(v, meaning{old: v, bounds: s.keep(bounds)})
		}
	}
	if last.Op == ir.OpSwitch && p.index > 0 && old.Type(last.Args[0]).IsWord() {
		know(last.Args[0], s.boundsOf(p.edge(old).Case))
	}
	if last.Op != ir.OpBranch {
		return
	}
	test, outcome := *old.Inst(last.Args[0]), rules.Exactly(ir.I1, uint64(1-p.index))
	know(last.Args[0], outcome)
	switch x, y := test.Args[0], test.Args[1]; {
	case test.Op == ir.OpFreeze:
		know(x, outcome)
	case test.Op == ir.OpICmp && old.Type(x).IsWord():
		if p.index == 1 {
			test.Mode = uint8(test.Pred().Inverse())
		}
		s.compares = append(s.compares, test)
		narrowed, limit := s.boundsOf(x), s.boundsOf(y)
		narrowed.Assume(old.Type(x), test.Pred(), &limit)
		know(x, narrowed)
	}
}

func (s *simulation) keep(bounds rules.Bounds) int32 {
	s.bounds = append(s.bounds, bounds)
	return int32(len(s.bounds) - 1)
}

func (s *simulation) boundsOf(v ir.Value) (bounds rules.Bounds) {
	switch m := s.meaningOf(v); {
	case m.bounds != 0:
		return s.bounds[m.bounds]
	case m.old != 0:
		bounds.SetGiven(s.Before, m.old)
		return bounds
	}
	return rules.Unknown(s.Before.Type(v))
}

// transfer returns the bounds of an instruction that is about to run.
func (s *simulation) transfer(v ir.Value) int32 {
	old, in := s.Before, s.Before.Inst(v)
	if !rules.HasTransfer(in.Op) || !in.Type.IsWord() || !old.Type(in.Args[0]).IsWord() {
		return 0
	}
	if x, y := s.meaningOf(in.Args[0]).old, s.meaningOf(in.Args[1]).old; in.Op == ir.OpICmp && x != 0 && y != 0 {
		for _, known := range append(s.compares, ir.Inst{Mode: uint8(ir.EQ), Args: [3]ir.Value{x, x}}) {
			if known.Args[0] == y && known.Args[1] == x {
				known = ir.Inst{Mode: uint8(known.Pred().Swapped()), Args: [3]ir.Value{x, y}}
			}
			if holds, decided := rules.Implies(known.Pred(), in.Pred()); decided && known.Args == [3]ir.Value{x, y} {
				return s.keep(rules.Exactly(ir.I1, holds))
			}
		}
	}
	var args [3]rules.Bounds
	for i, arg := range old.Args(v) {
		args[i] = s.boundsOf(arg)
	}
	return s.keep(rules.Transfer(in, old.Type(in.Args[0]), &args))
}

// decidedEdge returns the edge that the terminator at the current point takes, or -1.
func (s *simulation) decidedEdge() int {
	old, in := s.Before, s.Before.Inst(s.at.next)
	if in.Op == ir.OpJump {
		return 0
	}
	if in.Op != ir.OpBranch && in.Op != ir.OpSwitch {
		return -1
	}
	if op := old.Op(s.meaningOf(in.Args[0]).old); op == ir.OpUndef || op == ir.OpPoison {
		return 0
	}
	if bounds := s.boundsOf(in.Args[0]); old.Type(in.Args[0]).IsWord() && bounds.IsExact() {
		return edgeTakenOn(old, s.at.block, bounds.Low)
	}
	return -1
}

// edgeTakenOn returns the edge that a branch, or a switch on a word, takes for the given bits.
func edgeTakenOn(f *ir.Func, b ir.Block, bits uint64) int {
	if f.Op(f.Terminator(b)) == ir.OpBranch {
		return int(bits ^ 1)
	}
	return slices.IndexFunc(f.Succs(b)[1:], func(edge ir.Edge) bool { return f.Inst(edge.Case).Bits() == bits }) + 1
}

// foldedEdge returns an edge that the terminator at the current point may be taken to follow, now
// that it is a jump to target.
func (s *simulation) foldedEdge(target ir.Block) int {
	old, edges := s.Before, s.Before.Succs(s.at.block)
	decided := s.decidedEdge()
	isDefined := func(edge ir.Edge) bool { return old.Op(old.First(edge.To)) != ir.OpUnreachable }
	if decided >= 0 && (isDefined(edges[decided]) || edges[decided].To == s.starts[target].block) {
		return decided
	}
	way := max(slices.IndexFunc(edges, isDefined), 0)
	if op := old.Op(s.at.next); op < ir.OpJump || op > ir.OpSwitch || slices.ContainsFunc(edges, func(edge ir.Edge) bool {
		return isDefined(edge) && (edge.To != edges[way].To || !slices.Equal(old.List(edge.Args), old.List(edges[way].Args)))
	}) {
		s.failValue(s.at.next, "it can go only one way")
	}
	return way
}
