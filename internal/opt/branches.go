package opt

// The tidying of control flow: branches whose outcome is known, blocks that only pass control on,
// and blocks that could be one. params.go does the same for block parameters.

import (
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

// Each round can expose work for another, but rarely more than this many times.
const maxTidyRounds = 6

type tidyState struct {
	tidiedAt, cleanedAt int  // optimiser.changes after the last tidyControlFlow, and the last cleanUp
	folded              bool // a branch has gone, and may have left dead code or constants

	leavesBlock []bool  // by value
	hops        []uint8 // by block: how many blocks an edge to it would pass; zero if it must stay
	mergedInto  []ir.Block
	args        []ir.Value
}

func (o *optimiser) tidyControlFlow() {
	if o.tidy.tidiedAt == o.changes {
		return
	}
	o.foldBranches()
	for range maxTidyRounds {
		o.mergeBlocks()
		changes := o.changes
		o.simplifyParams()
		o.bypassBlocks()
		o.foldBranches()
		if o.changes == changes {
			break
		}
	}
	o.tidy.tidiedAt = o.changes
}

// foldBranches turns each branch or switch that can go only one way into a jump.
func (o *optimiser) foldBranches() {
	f, changed := o.f, false
	for _, b := range o.graph().Order {
		last := f.Inst(f.Terminator(b))
		if last.Op != ir.OpBranch && last.Op != ir.OpSwitch {
			continue
		}
		taken := edgeFor(f, b, last.Args[0])
		if test := f.Inst(last.Args[0]); last.Op == ir.OpBranch && f.BlockOf(last.Args[0]) == b && comparesConstants(f, test) {
			taken = edgeFor(f, b, rules.Fold(f, *test))
		}
		if taken < 0 {
			taken = onlyWayOn(f, b)
		}
		if taken >= 0 {
			makeJump(f, b, f.Succs(b)[taken])
			changed, o.tidy.folded = true, true
		}
	}
	if changed {
		o.commitPaths()
	}
}

func comparesConstants(f *ir.Func, in *ir.Inst) bool {
	return in.Op == ir.OpICmp && f.Op(in.Args[0]) == ir.OpConst && f.Op(in.Args[1]) == ir.OpConst && f.Type(in.Args[0]).IsWord()
}

// edgeFor returns the edge that b's branch or switch takes if its operand is v, or -1 if v is no constant.
func edgeFor(f *ir.Func, b ir.Block, v ir.Value) int {
	switch in := f.Inst(v); {
	case in.Op == ir.OpUndef || in.Op == ir.OpPoison:
		return 0
	case in.Op != ir.OpConst || !in.Type.IsWord():
		return -1
	default:
		return edgeForBits(f, b, in.Bits())
	}
}

func edgeForBits(f *ir.Func, b ir.Block, bits uint64) int {
	if f.Op(f.Terminator(b)) == ir.OpBranch {
		return int(1 - bits)
	}
	return 1 + slices.IndexFunc(f.Succs(b)[1:], func(edge ir.Edge) bool { return f.Inst(edge.Case).Bits() == bits })
}

// onlyWayOn returns an edge that does what every edge of b does, dead ends aside, or else -1.
func onlyWayOn(f *ir.Func, b ir.Block) int {
	edges, way := f.Succs(b), -1
	for i, edge := range edges {
		switch {
		case isDeadEnd(f, edge.To):
		case way < 0:
			way = i
		case !sameDestination(f, edge, edges[way]):
			return -1
		}
	}
	return max(way, 0)
}

func sameDestination(f *ir.Func, a, b ir.Edge) bool {
	return a.To == b.To && slices.Equal(f.List(a.Args), f.List(b.Args))
}

// isHeader reports whether some edge leads back to b.
func isHeader(g *flow.Graph, b ir.Block) bool {
	preds := g.Preds(b)
	return len(preds) > 0 && g.Rank[preds[len(preds)-1].From] >= g.Rank[b]
}

const (
	maxSearchedCases = 64 // a switch with more is not searched for each edge that leads to it
	maxHops          = 16 // in one round, since the checker retraces every edge
)

// bypassBlocks leads edges past the blocks that hold only a jump, or only a branch that the edge's
// arguments decide. Going from last to first, one move takes an edge past a whole chain.
// Loop headers stay, so that no loop gains an entry or merges with another.
func (o *optimiser) bypassBlocks() {
	f, g, s := o.f, o.graph(), &o.tidy
	s.hops, s.leavesBlock = storage.Zeroed(s.hops, len(f.Blocks)), s.leavesBlock[:0]
	changed := false
	for _, b := range slices.Backward(g.Order) {
		last := f.Terminator(b)
		if op := f.Op(last); op < ir.OpJump || op > ir.OpSwitch {
			continue
		}
		passed := uint8(0)
		for i, edge := range f.Succs(b) {
			if s.hops[edge.To] != 0 && o.bypass(&f.Succs(b)[i]) {
				changed, passed = true, max(passed, s.hops[edge.To])
			}
		}
		if f.First(b) == last && passed < maxHops && len(f.Succs(b)) <= maxSearchedCases && !isHeader(g, b) {
			s.hops[b] = passed + 1
		}
	}
	if changed {
		o.commitPaths()
	}
}

func (o *optimiser) bypass(edge *ir.Edge) bool {
	f, s, b, next := o.f, &o.tidy, edge.To, 0
	passed := func(v ir.Value) ir.Value {
		if f.Op(v) == ir.OpParam && f.BlockOf(v) == b {
			return f.List(edge.Args)[f.Inst(v).Aux]
		}
		return v
	}
	if last := f.Inst(f.Terminator(b)); last.Op != ir.OpJump {
		if next = edgeFor(f, b, passed(last.Args[0])); next < 0 {
			return false
		}
	}
	if len(f.Params(b)) > 0 && len(s.leavesBlock) == 0 {
		o.findValuesThatLeaveTheirBlock()
	}
	if slices.ContainsFunc(f.Params(b), func(v ir.Value) bool { return s.leavesBlock[v] }) {
		return false
	}
	onward := f.Succs(b)[next]
	s.args = s.args[:0]
	for _, arg := range f.List(onward.Args) {
		s.args = append(s.args, passed(arg))
	}
	edge.To, edge.Args = onward.To, f.NewList(s.args...)
	return true
}

func (o *optimiser) findValuesThatLeaveTheirBlock() {
	f := o.f
	leaves := storage.Zeroed(o.tidy.leavesBlock, len(f.Insts))
	mark := func(values []ir.Value, b ir.Block) {
		for _, v := range values {
			if f.BlockOf(v) != b {
				leaves[v] = true
			}
		}
	}
	for _, b := range o.cfg.Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			mark(f.Args(v), b)
		}
		for _, edge := range f.Succs(b) {
			mark(f.List(edge.Args), b)
		}
	}
	o.tidy.leavesBlock = leaves
}

// mergeBlocks appends each block that only one jump leads to, to the block of that jump.
func (o *optimiser) mergeBlocks() {
	f, g, changed := o.f, o.graph(), false
	into := storage.Zeroed(o.tidy.mergedInto, len(f.Blocks))
	o.tidy.mergedInto = into
	for _, b := range g.Order {
		for f.Op(f.Terminator(b)) == ir.OpJump {
			edge := f.Succs(b)[0]
			if len(g.Preds(edge.To)) > 1 || f.Blocks[edge.To].Label != 0 {
				break
			}
			for i, param := range f.Params(edge.To) {
				f.Replace(param, f.List(edge.Args)[i])
			}
			f.Remove(f.Terminator(b))
			appendBlock(f, b, edge.To)
			into[edge.To], changed = b, true
		}
	}
	if !changed {
		return
	}
	for i, binding := range f.Vars {
		if into[binding.Block] != 0 {
			f.Vars[i].Block = into[binding.Block]
		}
	}
	o.commit(proof.Paths, keepNothing)
}

// appendBlock moves the instructions and edges of from to the end of b, which has no terminator.
func appendBlock(f *ir.Func, b, from ir.Block) {
	for v := f.First(from); v != 0; {
		next := f.Next(v)
		f.Link(v, b, 0)
		v = next
	}
	f.Blocks[b].FirstEdge, f.Blocks[b].EdgeCount = f.Blocks[from].FirstEdge, f.Blocks[from].EdgeCount
	f.Blocks[from] = ir.BlockInfo{Removed: true}
}
