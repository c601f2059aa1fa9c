package opt

// Jump threading. Where the way into a small block decides its branch, that edge gets its own copy
// of the block, which jumps straight on. What is known on an edge is its arguments and the tests
// that guard it. Loop headers are left alone, so that no loop gains a second entry.

import (
	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

const (
	maxThreadedBlock  = 8  // the size of a block, beyond its comparison and its branch
	maxThreadedGrowth = 24 // of all the copies of one block
	maxThreadRounds   = 3
	maxGuardDistance  = 4 // dominators searched for tests
	maxConditionDepth = 3

	// Restoring SSA form for a value that is used outside its block may take a walk of the function.
	// This bounds such values times the function's edges.
	maxRepairWork = 1 << 23
)

// A knownValue is what the guards of an edge say about one value.
type knownValue struct {
	value  ir.Value
	bounds rules.Bounds
}

// A knownCompare is a comparison that holds on an edge.
type knownCompare struct {
	pred ir.Pred
	x, y ir.Value
}

// An edgeFacts evaluates a block as it is entered along one edge.
type edgeFacts struct {
	f        *ir.Func
	block    ir.Block
	args     []ir.Value
	values   []knownValue
	compares []knownCompare
	guards   []ir.Block
}

// A thread is an edge into a block, and the edge by which it is sure to leave.
type thread struct {
	in     flow.Pred
	block  ir.Block
	out    int
	guards []ir.Block // only when proving
}

type threadState struct {
	facts   edgeFacts
	threads []thread
}

func (o *optimiser) threadJumps() {
	for range maxThreadRounds {
		threads := o.findThreads()
		if len(threads) == 0 {
			return
		}
		o.startCloning()
		for i, t := range threads {
			threads[i].block = o.cloneAlong(t)
		}
		for _, t := range threads {
			t.in.Edge(o.f).To = t.block
		}
		o.commitClones()
		o.tidyControlFlow()
	}
}

func (o *optimiser) findThreads() []thread {
	f, g, threads := o.f, o.graph(), o.threader.threads[:0]
	repairs := maxRepairWork/(len(f.Edges)+1) + 16
	o.tidy.leavesBlock = o.tidy.leavesBlock[:0]
	for _, b := range g.Order {
		last := f.Terminator(b)
		if op := f.Op(last); op != ir.OpBranch && op != ir.OpSwitch || len(g.Preds(b)) < 2 || len(f.Succs(b)) > maxSearchedCases || isHeader(g, b) {
			continue
		}
		size, possible := blockCloneCost(f, b)
		if size -= sizeOf(f, last) + 1; !possible || size > maxThreadedBlock || !o.canRedirect(b) {
			continue
		}
		growth, first := 0, len(threads)
		for _, p := range g.Preds(b) {
			facts := o.factsOn(p)
			condition := facts.evaluate(f.Inst(last).Args[0], maxConditionDepth)
			if !condition.IsExact() || !f.Type(f.Inst(last).Args[0]).IsWord() {
				continue
			}
			if growth += size; growth > maxThreadedGrowth {
				break
			}
			t := thread{in: p, block: b, out: edgeForBits(f, b, condition.Low)}
			if o.proving {
				t.guards = append(t.guards, facts.guards...)
			}
			threads = append(threads, t)
		}
		if len(threads) > first && len(f.Insts) > maxRepairWork/len(f.Edges) {
			if leaving := o.valuesThatLeave(b); leaving > repairs {
				threads = threads[:first]
			} else {
				repairs -= leaving
			}
		}
	}
	o.threader.threads = threads
	return threads
}

func (o *optimiser) valuesThatLeave(b ir.Block) (count int) {
	if len(o.tidy.leavesBlock) == 0 {
		o.findValuesThatLeaveTheirBlock()
	}
	note := func(v ir.Value) {
		if o.tidy.leavesBlock[v] {
			count++
		}
	}
	for _, v := range o.f.Params(b) {
		note(v)
	}
	for v := o.f.First(b); v != 0; v = o.f.Next(v) {
		note(v)
	}
	return count
}

func (o *optimiser) cloneAlong(t thread) ir.Block {
	clone := o.cloneRegion(t.block)
	makeJump(o.f, clone, o.f.Succs(clone)[t.out])
	o.noteStartOnEdge(clone, t.in)
	for _, guard := range t.guards {
		o.noteBlocks(proof.Under, clone, guard)
	}
	return clone
}

func (o *optimiser) noteStartOnEdge(b ir.Block, edge flow.Pred) {
	if o.proving {
		o.noteFact(proof.Fact{Claim: proof.StartsOnEdge, Blocks: []ir.Block{b, edge.From}, Numbers: []int64{int64(edge.Index)}})
	}
}

func (o *optimiser) noteBlocks(claim proof.Claim, blocks ...ir.Block) {
	if o.proving {
		o.noteFact(proof.Fact{Claim: claim, Blocks: append([]ir.Block(nil), blocks...)})
	}
}

// factsOn gathers the tests that control has passed when it takes the edge p.
func (o *optimiser) factsOn(p flow.Pred) *edgeFacts {
	e, edge := &o.threader.facts, p.Edge(o.f)
	*e = edgeFacts{o.f, edge.To, o.f.List(edge.Args), e.values[:0], e.compares[:0], e.guards[:0]}
	e.assume(p)
	for b, distance := p.From, 0; b != 0 && distance < maxGuardDistance; b, distance = o.dominators().Idom[b], distance+1 {
		if preds := o.cfg.Preds(b); len(preds) == 1 {
			e.assume(preds[0])
			e.guards = append(e.guards, b)
		}
	}
	return e
}

func (e *edgeFacts) assume(p flow.Pred) {
	f, last := e.f, e.f.Inst(e.f.Terminator(p.From))
	tested := last.Args[0]
	if last.Op == ir.OpSwitch && p.Index > 0 && f.Type(tested).IsWord() {
		e.values = append(e.values, knownValue{tested, rules.Exactly(f.Type(tested), f.Inst(p.Edge(f).Case).Bits())})
	}
	if last.Op != ir.OpBranch {
		return
	}
	e.values = append(e.values, knownValue{tested, rules.Exactly(ir.I1, uint64(1-p.Index))})
	compare := f.Inst(tested)
	if compare.Op != ir.OpICmp || !f.Type(compare.Args[0]).IsWord() {
		return
	}
	pred, x, y := compare.Pred(), compare.Args[0], compare.Args[1]
	if p.Index == 1 {
		pred = pred.Inverse()
	}
	e.compares = append(e.compares, knownCompare{pred, x, y})
	narrowed, limit := e.outside(x), e.outside(y)
	narrowed.Assume(f.Type(x), pred, &limit)
	e.values = append(e.values, knownValue{x, narrowed})
}

// outside returns the bounds of a value that is computed before the block.
func (e *edgeFacts) outside(v ir.Value) (bounds rules.Bounds) {
	for i := len(e.values) - 1; i >= 0 && !e.f.Op(v).IsConstant(); i-- {
		if e.values[i].value == v {
			return e.values[i].bounds
		}
	}
	bounds.SetGiven(e.f, v)
	return bounds
}

// passed returns the argument for a parameter of the block, and any other value as it is.
func (e *edgeFacts) passed(v ir.Value) ir.Value {
	if in := e.f.Inst(v); in.Op == ir.OpParam && e.f.BlockOf(v) == e.block {
		return e.args[in.Aux]
	}
	return v
}

func (e *edgeFacts) evaluate(v ir.Value, depth int) rules.Bounds {
	f, in := e.f, e.f.Inst(v)
	if v = e.passed(v); f.BlockOf(v) != e.block {
		return e.outside(v)
	}
	if depth == 0 || !rules.HasTransfer(in.Op) || !in.Type.IsWord() || !f.Type(in.Args[0]).IsWord() {
		return rules.Unknown(in.Type)
	}
	if x, y := e.passed(in.Args[0]), e.passed(in.Args[1]); in.Op == ir.OpICmp && f.BlockOf(x) != e.block && f.BlockOf(y) != e.block {
		if holds, decided := e.compare(in.Pred(), x, y); decided {
			return rules.Exactly(ir.I1, holds)
		}
	}
	var args [3]rules.Bounds
	for i, arg := range f.Args(v) {
		args[i] = e.evaluate(arg, depth-1)
	}
	return rules.Transfer(in, f.Type(in.Args[0]), &args)
}

func (e *edgeFacts) compare(pred ir.Pred, x, y ir.Value) (holds uint64, decided bool) {
	if x == y {
		return rules.Implies(ir.EQ, pred)
	}
	for _, known := range e.compares {
		if known.x == x && known.y == y {
			holds, decided = rules.Implies(known.pred, pred)
		} else if known.x == y && known.y == x {
			holds, decided = rules.Implies(known.pred.Swapped(), pred)
		}
		if decided {
			break
		}
	}
	return holds, decided
}
