package opt

// Full unrolling of short loops, and unswitching. Both only copy innermost loops; the folding of
// constants and branches then removes what the copies do not need.

import (
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

const (
	maxUnrolledTrips = 16
	maxUnrolledSize  = 256
	loopOverhead     = 3 // the step, the comparison and the branch
	maxUnswitched    = 60
)

// innermostLoops calls visit for each canonical innermost loop that can be copied.
func (o *optimiser) innermostLoops(visit func(id flow.LoopID, entry, back flow.Pred, size int)) {
	loops := o.loops()
	for id := flow.LoopID(1); int(id) < len(loops.All); id++ {
		if entry, back, ok := o.canonicalEdges(id); ok && loops.All[id].Innermost {
			if size, possible := cloneCost(o.f, loops.Blocks(id), func(b ir.Block) bool { return loops.Contains(id, b) }); possible {
				visit(id, entry, back, size)
			}
		}
	}
}

// unrollLoops peels off every round of a loop whose latch exits after a known, small number of them.
func (o *optimiser) unrollLoops() {
	if !o.hasCycle() || o.f.Info().Is(ir.OptimiseSize) {
		return
	}
	o.canonicalHeaders()
	o.startCloning()
	f := o.f
	o.innermostLoops(func(id flow.LoopID, entry, back flow.Pred, size int) {
		region := o.forest.Blocks(id)
		header, latch := region[0], ir.Block(slices.Index(region, back.From))
		trips := o.countRounds(id, entry, back)
		if trips == 0 || trips > 1 && trips*(size-loopOverhead) > maxUnrolledSize || f.Blocks[header].Hints&ir.NoUnroll != 0 {
			return
		}
		o.remark(f.Loc(f.Terminator(back.From)), "loop not vectorised: unrolled completely, as it runs only %d times", trips)
		for _, b := range region {
			dropScopes(f, b)
		}
		f.Blocks[header].Hints |= ir.NoUnroll
		for range trips {
			round := o.cloneRegion(region...)
			entry.Edge(f).To = round
			entry = flow.Pred{From: round + latch, Index: back.Index}
		}
		entry.Edge(f).To = header
	})
	o.commitClones()
}

// A displaced value is base plus offset. With no base it is a constant.
type displaced struct {
	base   ir.Value
	offset uint64
}

// countRounds runs a loop's counters, and returns how many rounds pass before the latch exits. It
// returns zero if that is unknown or too many.
func (o *optimiser) countRounds(id flow.LoopID, entry, back flow.Pred) int {
	const maxCounters = 16
	f, exit, header := o.f, o.exitEdge(id, back.From), o.forest.All[id].Header
	if exit < 0 || len(f.Params(header)) > maxCounters {
		return 0
	}
	var now, next [maxCounters]displaced
	var evaluate func(v ir.Value, depth int) displaced
	evaluate = func(v ir.Value, depth int) displaced {
		in := f.Inst(v)
		switch {
		case !in.Type.IsWord():
		case in.Op == ir.OpConst:
			return displaced{0, in.Bits()}
		case in.Op == ir.OpParam && f.BlockOf(v) == header:
			return now[in.Aux]
		case depth > 0 && rules.HasTransfer(in.Op) && in.Op.Arity() <= 2 && f.Type(in.Args[0]).IsWord():
			x, y := evaluate(in.Args[0], depth-1), displaced{}
			if in.Op.Arity() == 2 {
				y = evaluate(in.Args[1], depth-1)
			}
			if in.Op == ir.OpPtrAdd && y.base == 0 {
				return displaced{x.base, x.offset + y.offset}
			}
			comparable := in.Op == ir.OpICmp && in.Pred().IsEquality() && !o.forest.Contains(id, f.BlockOf(x.base))
			if x.base == y.base && (x.base == 0 || comparable) {
				t := f.Type(in.Args[0])
				if result := rules.Transfer(in, t, &[3]rules.Bounds{rules.Exactly(t, x.offset), rules.Exactly(t, y.offset)}); result.IsExact() {
					return displaced{0, result.Low}
				}
			}
		}
		return displaced{v, 0}
	}
	edge := entry
	for trips := 1; trips <= maxUnrolledTrips; trips++ {
		for i, arg := range f.List(edge.Edge(f).Args) {
			next[i] = evaluate(arg, maxConditionDepth)
		}
		now, edge = next, back
		condition := evaluate(f.Inst(f.Terminator(back.From)).Args[0], maxConditionDepth+1)
		if condition.base != 0 {
			break
		}
		if edgeForBits(f, back.From, condition.offset) == exit {
			return trips
		}
	}
	return 0
}

// A version is a copy of a loop that runs only when a condition has one value.
type version struct {
	guard  ir.Block
	blocks []ir.Block
	taken  int
}

// unswitchLoops makes two versions of each small loop that branches on a condition that it does not change.
func (o *optimiser) unswitchLoops() {
	if !o.hasCycle() || o.f.Info().Is(ir.OptimiseSize|ir.Cold) {
		return
	}
	o.canonicalHeaders()
	o.startCloning()
	var versions []version
	o.innermostLoops(func(id flow.LoopID, entry, _ flow.Pred, size int) {
		if condition := o.invariantCondition(id); condition != 0 && size <= maxUnswitched {
			versions = append(versions, o.versionLoop(o.forest.Blocks(id), entry, condition)...)
		}
	})
	if !o.commitClones() {
		return
	}
	f := o.f
	for _, v := range versions {
		// Repairing SSA form may have renamed the condition, on both sides alike.
		condition := f.Inst(f.Inst(f.Terminator(o.graph().Preds(v.guard)[0].From)).Args[0]).Args[0]
		for _, b := range v.blocks {
			if last := f.Inst(f.Terminator(b)); last.Op == ir.OpBranch && last.Args[0] == condition {
				makeJump(f, b, f.Succs(b)[v.taken])
				o.noteBlocks(proof.Under, b, v.guard)
			}
		}
	}
	o.commitPaths()
}

// invariantCondition returns the condition of a branch to take out of a loop, or zero. Beside a
// call, a branch costs too little.
func (o *optimiser) invariantCondition(id flow.LoopID) (condition ir.Value) {
	f := o.f
	for _, b := range o.forest.Blocks(id) {
		for v := f.First(b); v != 0; v = f.Next(v) {
			switch in := f.Inst(v); {
			case in.Op.IsCall():
				return 0
			case in.Op == ir.OpBranch && condition == 0 && !f.Op(in.Args[0]).IsConstant() && !o.forest.Contains(id, f.BlockOf(in.Args[0])):
				condition = in.Args[0]
			}
		}
	}
	return condition
}

// versionLoop copies a loop, and ends its preheader with a choice between the two.
func (o *optimiser) versionLoop(region []ir.Block, entry flow.Pred, condition ir.Value) []version {
	f, jump := o.f, o.f.Terminator(entry.From)
	clone := o.cloneRegion(region...)
	versions := []version{{blocks: slices.Clone(region)}, {taken: 1}}
	for i := range region {
		versions[1].blocks = append(versions[1].blocks, clone+ir.Block(i))
	}
	for i := range versions {
		build := f.BuildAtEnd(f.NewBlock(), f.Loc(jump))
		build.Jump(versions[i].blocks[0], f.List(entry.Edge(f).Args)...)
		versions[i].guard = build.Block
		o.noteStart(build.Block, entry.From, jump)
	}
	build := f.BuildAtEnd(entry.From, f.Loc(jump))
	f.Remove(jump)
	build.Branch(build.Unary(ir.OpFreeze, condition), ir.Edge{To: versions[0].guard}, ir.Edge{To: versions[1].guard})
	return versions
}
