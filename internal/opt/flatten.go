package opt

// Flattening of branches. Where both ways from a branch soon meet again and do little in between,
// that little is done regardless and selects choose the results. Both ways may load from one
// address, and their stores to one address become one.
// Where a second branch shares a target with the first, the two conditions are joined.

import (
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

// A flattening says how far to go.
type flattening struct {
	budget    int  // of operations done needlessly, and selects
	eager     bool // the aim is a loop of one block, whatever that costs in scalar code
	onlyJoins bool
}

const (
	maxFlattenRounds = 6
	predictableRatio = 50 // of two branch weights
	maxRangeTestCost = 2
	maxAddressDepth  = 4
)

func (o *optimiser) flattenCheapBranches() {
	o.flattenWhere(flattening{budget: 5}, func(ir.Block) bool { return true })
}

func (o *optimiser) joinRangeTests() {
	o.flattenWhere(flattening{budget: maxRangeTestCost, onlyJoins: true}, func(ir.Block) bool { return true })
}

// flattenBranches flattens, even at some cost, the branches that end the wanted blocks.
func (o *optimiser) flattenBranches(want func(ir.Block) bool) {
	o.flattenWhere(flattening{budget: 24, eager: true}, want)
}

func (o *optimiser) flattenWhere(how flattening, want func(ir.Block) bool) {
	f := o.f
	for range maxFlattenRounds {
		changed := false
		for _, b := range o.graph().Order {
			if f.Op(f.Terminator(b)) == ir.OpBranch && want(b) && (!how.onlyJoins && o.flattenDiamond(b, how) || o.joinConditions(b, how)) {
				o.noteBlocks(proof.Decides, b)
				changed = true
			}
		}
		if !changed {
			return
		}
		o.commit(proof.Decisions, keepNothing)
		o.mergeBlocks()
	}
}

// isPrivateTo reports whether only one edge of head leads to b, so that b may be folded into head.
// In Order a head comes first, so b itself has not been rewritten yet.
func (o *optimiser) isPrivateTo(head, b ir.Block) bool {
	preds := o.cfg.Preds(b)
	return len(preds) == 1 && preds[0].From == head && len(o.f.Params(b)) == 0 && o.f.Blocks[b].Label == 0
}

// speculationCost returns the cost of running an arm when the branch goes the other way. It is huge
// if that is not allowed.
func speculationCost(f *ir.Func, a, other arm, how flattening) (cost int) {
	const forbidden = 1 << 20
	for v := f.First(a.block); v != f.Terminator(a.block) && cost < forbidden; v = f.Next(v) {
		switch in := f.Inst(v); {
		case v == a.store:
			cost++
		case in.Op == ir.OpLoad && other.loadsLike(f, v):
		case in.Op == ir.OpIntrinsic && intrinsic.Of(in).IsPure() && how.eager:
			cost += 2
		case !in.Op.IsPure() || in.Op.IsDivision() || in.Op == ir.OpFRem:
			return forbidden
		case in.Op == ir.OpFDiv || in.Op == ir.OpSqrt || in.Type.Bits() > 64 && !in.Type.IsAggregate():
			cost += 6
		default:
			cost += sizeOf(f, v)
		}
	}
	return cost
}

func isPredictable(edges []ir.Edge) bool {
	low, high := uint64(min(edges[0].Weight, edges[1].Weight)), uint64(max(edges[0].Weight, edges[1].Weight))
	return high > 0 && high >= predictableRatio*low
}

// selectCost returns the cost of choosing between the arguments of two edges.
func selectCost(f *ir.Func, a, b ir.Edge, how flattening) (cost int) {
	for i, x := range f.List(a.Args) {
		switch t := f.Type(x); {
		case x == f.List(b.Args)[i]:
		case t.IsWord() || how.eager && !t.IsAggregate():
			cost++
		case t == ir.F32 || t == ir.F64:
			cost += 3
		default:
			cost += 100
		}
	}
	return cost
}

// An arm is one way from a branch to where the ways meet.
type arm struct {
	block ir.Block // zero if the branch's own edge leads there
	store ir.Value
	edge  ir.Edge
}

func (o *optimiser) armOf(head ir.Block, edge ir.Edge) arm {
	f, last := o.f, o.f.Terminator(edge.To)
	if f.Op(last) != ir.OpJump || !o.isPrivateTo(head, edge.To) {
		return arm{edge: edge}
	}
	a := arm{block: edge.To, edge: f.Succs(edge.To)[0]}
	v := f.Prev(last)
	for f.Op(v).IsPure() {
		v = f.Prev(v)
	}
	if f.Op(v) == ir.OpStore && f.Inst(v).Flags == 0 {
		a.store = v
	}
	return a
}

// loadsLike reports whether the arm starts by loading what a plain load does.
func (a arm) loadsLike(f *ir.Func, load ir.Value) bool {
	in := f.Inst(load)
	for v, i := f.First(a.block), 0; v != a.store && v != 0 && i < maxReadDistance; v, i = f.Next(v), i+1 {
		if twin := f.Inst(v); twin.Op == ir.OpLoad && twin.Flags|in.Flags == 0 && twin.Type == in.Type && twin.Mode == in.Mode &&
			sameExpression(f, twin.Args[0], in.Args[0], maxAddressDepth) {
			return true
		}
	}
	return false
}

func (o *optimiser) flattenDiamond(head ir.Block, how flattening) bool {
	f, edges := o.f, o.f.Succs(head)
	arms := [2]arm{o.armOf(head, edges[0]), o.armOf(head, edges[1])}
	if arms[0].edge.To != arms[1].edge.To || !how.eager && isPredictable(edges) || !storesMerge(f, arms[0].store, arms[1].store) {
		return false
	}
	cost := selectCost(f, arms[0].edge, arms[1].edge, how)
	cost += speculationCost(f, arms[0], arms[1], how) + speculationCost(f, arms[1], arms[0], how)
	if cost > how.budget {
		return false
	}
	build := f.BuildBefore(f.Terminator(head))
	condition, store, other := f.Inst(build.Before).Args[0], *f.Inst(arms[0].store), *f.Inst(arms[1].store)
	for _, a := range arms {
		if a.store != 0 {
			f.Remove(a.store)
		}
		if a.block != 0 {
			absorb(f, head, a.block)
		}
	}
	if store.Op == ir.OpStore {
		if store.Mode = min(store.Mode, other.Mode); store.Aux != other.Aux {
			store.Aux = 0
		}
		store.Args[1] = chooseBetween(&build, condition, store.Args[1], other.Args[1])
		build.Emit(store)
	}
	makeJump(f, head, chooseArguments(&build, condition, arms[0].edge, arms[1].edge))
	return true
}

// storesMerge reports whether a and b are both absent, or write one type to one address.
func storesMerge(f *ir.Func, a, b ir.Value) bool {
	if a == 0 || b == 0 {
		return a == b
	}
	x, y := f.Inst(a), f.Inst(b)
	t := f.Type(x.Args[1])
	return t == f.Type(y.Args[1]) && !t.IsAggregate() && t.Bits() <= 64 && sameExpression(f, x.Args[0], y.Args[0], maxAddressDepth)
}

func sameExpression(f *ir.Func, x, y ir.Value, depth int) bool {
	if x == y {
		return true
	}
	a, b := *f.Inst(x), *f.Inst(y)
	if depth == 0 || !a.Op.IsPure() || a.Op == ir.OpFreeze {
		return false
	}
	for i := range a.Op.Arity() {
		if a.Op != b.Op || !sameExpression(f, a.Args[i], b.Args[i], depth-1) {
			return false
		}
	}
	a.Args = b.Args
	return a == b
}

// absorb moves all of b but its terminator to the end of head, and removes b.
func absorb(f *ir.Func, head, b ir.Block) {
	for f.First(b) != f.Terminator(b) {
		f.MoveBefore(f.First(b), f.Terminator(head))
	}
	f.RemoveBlock(b)
}

func chooseBetween(build *ir.Builder, condition, x, y ir.Value) ir.Value {
	if x == y {
		return x
	}
	return build.Select(condition, x, y)
}

// chooseArguments returns an edge that is taken if the condition holds, and otherwise notTaken.
func chooseArguments(build *ir.Builder, condition ir.Value, taken, notTaken ir.Edge) ir.Edge {
	for i, x := range build.List(taken.Args) {
		build.List(taken.Args)[i] = chooseBetween(build, condition, x, build.List(notTaken.Args)[i])
	}
	return ir.Edge{To: taken.To, Args: taken.Args}
}

// joinConditions folds the branch of a successor into head's, where they share a target.
func (o *optimiser) joinConditions(head ir.Block, how flattening) bool {
	f := o.f
	for way, edge := range f.Succs(head) {
		second, shared := edge.To, f.Succs(head)[1-way]
		last := f.Terminator(second)
		if f.Op(last) != ir.OpBranch || !o.isPrivateTo(head, second) {
			continue
		}
		first, next, edges := f.Inst(f.Terminator(head)).Args[0], f.Inst(last).Args[0], [2]ir.Edge(f.Succs(second))
		common := 0
		if edges[1].To == shared.To {
			common = 1
		}
		if edges[common].To != shared.To || !how.eager && !isRangeTest(f, first, next) {
			continue
		}
		cost := speculationCost(f, arm{block: second}, arm{}, how) + selectCost(f, shared, edges[common], how)
		if cost > how.budget || !how.eager && cost > maxRangeTestCost {
			continue
		}
		absorb(f, head, second)
		build := f.BuildBefore(f.Terminator(head))
		ways, joined := [2]ir.Edge{edges[common], edges[common]}, [2]ir.Value{next, next}
		ways[1-way], joined[1-way] = shared, f.Const(ir.I1, uint64(1-common))
		edges[common], edges[1-common].Weight = chooseArguments(&build, first, ways[0], ways[1]), 0
		condition := build.Select(first, joined[0], joined[1])
		f.Inst(build.Before).Args[0] = condition
		f.SetSuccs(head, edges[:]...)
		return true
	}
	return false
}

// isRangeTest reports whether two conditions bound one value, so that one comparison can replace them.
func isRangeTest(f *ir.Func, a, b ir.Value) bool {
	x, y := f.Inst(a), f.Inst(b)
	return x.Op == ir.OpICmp && y.Op == ir.OpICmp && !x.Pred().IsEquality() && !y.Pred().IsEquality() &&
		f.Op(x.Args[1]) == ir.OpConst && f.Op(y.Args[1]) == ir.OpConst && sameExpression(f, x.Args[0], y.Args[0], 1)
}
