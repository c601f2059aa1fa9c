package validate

// proof.Slots. The slots that After lacks were only loaded and stored, plainly and with one type, so
// each holds one value at a time: a ghost variable. After is Before without those accesses, with each
// load's uses renamed, and with new parameters. Each load's claim is traced back along every path,
// through the parameters that claim to hold the slot, to a store of that very value. Where a path
// leads to the start of the slot's life instead, the value must be undef.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

var _ = register(proof.Slots, func(c *checker) { c.inLockstep(checkSlots) })

// A ghost is one promoted slot.
type ghost struct {
	slot, latest ir.Value // latest is the last store or lifetime start in the walk so far
	held         ir.Type
	writes       []ir.Value
	params       []ir.Value
	claims       []slotClaim
}

// A slotClaim says that the slot holds a value of After at the top of a block.
type slotClaim struct {
	block ir.Block
	value ir.Value
}

func checkSlots(l lockstep) {
	old, ghosts := l.Before, []ghost{{}}
	ghostOf := make([]int32, len(old.Insts))
	for v := old.First(ir.Entry); v != 0; v = old.Next(v) {
		if old.Op(v) == ir.OpAlloca && l.After.Op(v) != ir.OpAlloca {
			ghostOf[v], l.to[v], ghosts = int32(len(ghosts)), 0, append(ghosts, ghost{slot: v})
		}
	}
	l.factsOf(proof.Loaded, func(fact *proof.Fact) {
		load := fact.Values[0]
		if old.Op(load) != ir.OpLoad || ghostOf[old.Inst(load).Args[0]] == 0 {
			l.failValue(load, "it is a load of a promoted slot")
		}
		l.to[load] = fact.Values[1]
	})
	l.factsOf(proof.Holds, func(fact *proof.Fact) {
		g := &ghosts[ghostOf[fact.Values[1]]]
		g.params = append(g.params, fact.Values[0])
	})
	early := blocksBeforeSecondReturns(old, l.beforeGraph())
	for _, b := range l.beforeGraph().order {
		x := l.After.First(b)
		for v := old.First(b); v != 0; v = old.Next(v) {
			switch in := old.Inst(v); {
			case ghostOf[v] != 0:
			case in.Op == ir.OpStore && ghostOf[in.Args[0]] != 0 && early[b]:
				l.failValue(v, "no promoted slot is written before a call that returns twice")
			case (in.Op == ir.OpLoad || in.Op == ir.OpStore || isLifetimeMarker(in.Op)) && ghostOf[in.Args[0]] != 0:
				ghosts[ghostOf[in.Args[0]]].access(l, v)
			default:
				x = l.requireKept(v, x)
			}
		}
		l.requireFrame(b)
	}
	blocks := make([]ghostInBlock, len(old.Blocks))
	for i := range ghosts {
		ghosts[i].trace(l, blocks)
	}
}

// blocksBeforeSecondReturns returns the blocks that lead to a call that may return twice.
func blocksBeforeSecondReturns(f *ir.Func, g *graph) map[ir.Block]bool {
	var work []inEdge
	for v := range ir.Value(len(f.Insts)) {
		if f.Op(v).IsCall() && f.CallMayReturnTwice(v) {
			work = append(work, inEdge{from: f.BlockOf(v)})
		}
	}
	early := map[ir.Block]bool{}
	for i := 0; i < len(work); i++ {
		if b := work[i].from; !early[b] {
			early[b], work = true, append(work, g.preds(b)...)
		}
	}
	return early
}

func isLifetimeMarker(op ir.Op) bool { return op == ir.OpLifetimeStart || op == ir.OpLifetimeEnd }

func (g *ghost) access(l lockstep, v ir.Value) {
	old, in := l.Before, l.Before.Inst(v)
	if !isLifetimeMarker(in.Op) {
		t := in.Type
		if in.Op == ir.OpStore {
			t = old.Type(in.Args[1])
		}
		if !in.Flags.IsPlainAccess() || g.held != ir.Void && g.held != t {
			l.failValue(v, "every access of a promoted slot is plain and has one type")
		}
		g.held = t
	}
	switch {
	case in.Op == ir.OpStore, in.Op == ir.OpLifetimeStart:
		g.latest, g.writes = v, append(g.writes, v)
	case in.Op == ir.OpLifetimeEnd:
	case old.BlockOf(g.latest) == old.BlockOf(v):
		g.requireWritten(l, g.latest, l.to[v])
	default:
		g.claims = append(g.claims, slotClaim{old.BlockOf(v), l.to[v]})
	}
}

// requireWritten checks that write leaves x in the slot. Zero is the start of the function.
func (g *ghost) requireWritten(l lockstep, write, x ir.Value) {
	if in := l.Before.Inst(write); in.Op == ir.OpStore && !l.stands(in.Args[1], x) || in.Op != ir.OpStore && l.After.Op(x) != ir.OpUndef {
		l.failValue(g.slot, "the slot holds %%v%d on every path to where that is claimed", x)
	}
}

// A ghostInBlock is what is known of one slot in one block.
type ghostInBlock struct {
	slot                ir.Value
	write, param, atTop ir.Value
}

func (g *ghost) trace(l lockstep, blocks []ghostInBlock) {
	f := l.After
	in := func(b ir.Block) *ghostInBlock {
		if blocks[b].slot != g.slot {
			blocks[b] = ghostInBlock{slot: g.slot}
		}
		return &blocks[b]
	}
	for _, v := range g.writes {
		in(l.Before.BlockOf(v)).write = v
	}
	for _, param := range g.params {
		if b := f.BlockOf(param); f.Op(param) != ir.OpParam || f.Params(b)[f.Inst(param).Aux] != param || b == ir.Entry {
			l.failValue(param, "it is a block's parameter")
		}
		in(f.BlockOf(param)).param = param
	}
	for work := g.claims; len(work) > 0; {
		claim := work[len(work)-1]
		work = work[:len(work)-1]
		here := in(claim.block)
		if here.atTop != 0 && here.atTop != claim.value || (here.param != 0 || f.BlockOf(claim.value) == claim.block) && here.param != claim.value {
			l.failValue(g.slot, "the slot holds one value, %%v%d, at the top of ^bb%d", claim.value, claim.block)
		}
		if here.atTop != 0 {
			continue
		}
		if here.atTop = claim.value; claim.block == ir.Entry || claim.value == 0 {
			g.requireWritten(l, 0, claim.value)
		}
		for _, p := range l.after.preds(claim.block) {
			x := claim.value
			if here.param != 0 {
				x = p.args(f)[f.Inst(x).Aux]
			}
			if write := in(p.from).write; write != 0 {
				g.requireWritten(l, write, x)
			} else {
				work = append(work, slotClaim{p.from, x})
			}
		}
	}
}
