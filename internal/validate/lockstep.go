package validate

import (
	"slices"
	"sync"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/storage"
)

// A lockstep compares the code of from with that of After, value by value. It is the frame of the
// methods that leave most instructions as they are.
type lockstep struct {
	*checker
	from *ir.Func
	to   []ir.Value // for each value of from, what stands for it in After; zero if nothing may use it
}

var renamings = sync.Pool{New: func() any { return new([]ir.Value) }}

// inLockstep runs check on a lockstep from Before in which every value stands for itself.
func (c *checker) inLockstep(check func(lockstep)) {
	to := renamings.Get().(*[]ir.Value)
	defer renamings.Put(to)
	*to = storage.Zeroed(*to, len(c.Before.Insts))
	for v := range *to {
		(*to)[v] = ir.Value(v)
	}
	c.keepsLabels()
	check(lockstep{c, c.Before, *to})
}

func (c *checker) keepsLabels() {
	for b := range max(len(c.Before.Blocks), len(c.After.Blocks)) {
		if labelOf(c.Before, b) != labelOf(c.After, b) {
			c.failBlock(ir.Block(b), "the block keeps its label")
		}
	}
}

func labelOf(f *ir.Func, b int) ir.Symbol {
	if b >= len(f.Blocks) {
		return 0
	}
	return f.Blocks[b].Label
}

// isNew reports whether an id of After means nothing in Before.
func (c *checker) isNew(x ir.Value) bool { return int(x) >= len(c.Before.Insts) }

// stands reports whether x of After stands for v.
func (l lockstep) stands(v, x ir.Value) bool {
	if l.from.Op(v).IsConstant() {
		return sameConstant(l.from, v, l.After, x)
	}
	return x != 0 && l.to[v] == x && l.from.Type(v) == l.After.Type(x)
}

// sameOperation reports whether two instructions differ at most in their operands.
func sameOperation(a, b ir.Inst) bool {
	a.Args = b.Args
	return a == b
}

// requireAs checks that x is the operation in, on what stands for the operands of v.
func (l lockstep) requireAs(in ir.Inst, v, x ir.Value) {
	if !sameOperation(in, *l.After.Inst(x)) || !slices.EqualFunc(l.from.Args(v), l.After.Args(x), l.stands) {
		l.failValue(x, "it does what %%v%d did, to the same operands", v)
	}
}

// requireKept checks that x, the next instruction of After, is v unchanged. It returns the one after.
func (l lockstep) requireKept(v, x ir.Value) ir.Value {
	if x != v {
		l.failValue(v, "the instruction keeps its place")
	}
	l.requireAs(*l.from.Inst(v), v, x)
	return l.After.Next(x)
}

// requireEdges checks that now has the edges of b, to the blocks that target names. They may pass more arguments.
func (l lockstep) requireEdges(b, now ir.Block, target func(ir.Block) ir.Block) {
	if !slices.EqualFunc(l.from.Succs(b), l.After.Succs(now), func(old, edge ir.Edge) bool {
		return edge.To == target(old.To) && (old.Case == 0 || l.stands(old.Case, edge.Case)) && l.passes(old.Args, edge.Args)
	}) {
		l.failBlock(now, "the block has the edges of ^bb%d, with their cases and arguments", b)
	}
}

func (l lockstep) passes(old, args ir.List) bool {
	return args.Len >= old.Len && slices.EqualFunc(l.from.List(old), l.After.List(args)[:old.Len], l.stands)
}

func sameBlock(b ir.Block) ir.Block { return b }

// requireParams checks that now has the parameters of b, and after them only new ones.
func (l lockstep) requireParams(b, now ir.Block) {
	old := l.from.Blocks[b].Params
	if !l.passes(old, l.After.Blocks[now].Params) || slices.ContainsFunc(l.After.Params(now)[old.Len:], func(x ir.Value) bool { return !l.isNew(x) }) {
		l.failBlock(now, "the block has the parameters of ^bb%d", b)
	}
}

// requireFrame checks that b keeps its parameters and its edges.
func (l lockstep) requireFrame(b ir.Block) {
	l.requireParams(b, b)
	l.requireEdges(b, b, sameBlock)
}

// pastNewSlots returns the first instruction from x on that is not a new slot.
func (c *checker) pastNewSlots(x ir.Value) ir.Value {
	for c.isNew(x) && c.After.Op(x) == ir.OpAlloca {
		x = c.After.Next(x)
	}
	return x
}

// factsOf calls visit for each fact that makes the claim.
func (c *checker) factsOf(claim proof.Claim, visit func(*proof.Fact)) {
	for i := range c.Facts {
		if c.Facts[i].Claim == claim {
			visit(&c.Facts[i])
		}
	}
}

var _ = register(proof.Renumber, checkRenumbering)

// checkRenumbering pairs the blocks and values of the two sides by their order, and compares them.
func checkRenumbering(c *checker) {
	old, f, order := c.Before, c.After, c.beforeGraph().order
	if len(order) != len(c.after.order) {
		c.fail("both sides have as many blocks")
	}
	l, blocks := lockstep{c, old, make([]ir.Value, len(old.Insts))}, make([]ir.Block, len(old.Blocks))
	for i, b := range order {
		now := c.after.order[i]
		if blocks[b] = now; old.Blocks[b].Label != f.Blocks[now].Label || len(old.Params(b)) != len(f.Params(now)) {
			c.failBlock(now, "the block has the label and the parameters of ^bb%d", b)
		}
		for k, v := range old.Params(b) {
			l.to[v] = f.Params(now)[k]
		}
		l.requireParams(b, now)
		for v, x := old.First(b), f.First(now); v != 0; v, x = old.Next(v), f.Next(x) {
			l.to[v] = x
			l.requireAs(*old.Inst(v), v, x)
		}
	}
	for _, b := range order {
		l.requireEdges(b, blocks[b], func(to ir.Block) ir.Block { return blocks[to] })
	}
}
