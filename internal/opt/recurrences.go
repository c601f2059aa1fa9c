package opt

// The recurrences pass keeps in a register what one iteration stores and the next loads, as in
// d(i) = c(i) - a(i)*d(i-1), so that the chain of iterations does not wait for memory. The first
// iteration's load moves before the loop.

import (
	"slices"

	"mlirc/internal/affine"
	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

const maxRecurrences = 4 // in one loop, since each takes a register

type recurrence struct{ load, store loopAccess }

func (o *optimiser) forwardRecurrences() {
	f, aliases := o.f, lazyAliases{o: o}
	var loops []*affine.Loop
	var found [][]recurrence
	for _, id := range o.loopsWhere(func(id flow.LoopID) bool { return o.obstacle(id) == "" && loadsThenStores(f, o.forest.All[id].Header) }) {
		if loop := affine.Analyse(f, o.graph(), o.loops(), id, nil); loop != nil {
			if list := findRecurrences(loop, &aliases); len(list) > 0 {
				loops, found = append(loops, loop), append(found, list)
			}
		}
	}
	if len(loops) == 0 {
		return
	}
	var exchanges []exchange
	uses := o.uses()
	for i, loop := range loops {
		firstNew, firstFact := len(f.Insts), len(o.facts)
		o.noteFact(proof.Fact{})
		e := loop.Expander(f.BuildBefore(f.Terminator(loop.Preheader)))
		for _, r := range found[i] {
			passTo(f, loop.Preheader, loop.Header, e.Load(r.load.typ, e.Expand(r.load.address.Start, ir.Ptr), f.Inst(r.load.inst).Align()))
			param := f.AddParam(loop.Header, r.load.typ)
			for _, user := range uses.Of(r.load.inst) {
				exchanges = append(exchanges, exchange{user, r.load.inst, param})
			}
			o.note(proof.Recurs, r.load.inst, param, r.store.inst)
		}
		o.completeLoopFact(firstFact, loop, int64(firstNew), int64(len(f.Insts)))
	}
	exchangeOperands(f, exchanges)
	// Only now is it settled what the stores store, which may be one of the loads.
	for i, loop := range loops {
		for _, r := range found[i] {
			passTo(f, loop.Header, loop.Header, f.Args(r.store.inst)[1])
		}
	}
	o.commit(proof.Inductions, keepCFG)
}

func loadsThenStores(f *ir.Func, b ir.Block) bool {
	loaded := false
	for v := f.First(b); v != 0; v = f.Next(v) {
		if loaded = loaded || f.Op(v) == ir.OpLoad; loaded && f.Op(v) == ir.OpStore {
			return true
		}
	}
	return false
}

func findRecurrences(loop *affine.Loop, aliases *lazyAliases) (found []recurrence) {
	accesses := accessesOf(loop)
	for i, load := range accesses {
		if load.writes || !load.address.Varies() || len(found) == maxRecurrences {
			continue
		}
		next := load.address.At(affine.Constant(1))
		mayChange := func(at affine.Poly) func(loopAccess) bool {
			return func(other loopAccess) bool {
				gap, known := other.address.Start.Plus(at, -1).Int()
				apart := other.affine && known && other.address.Step.Equal(load.address.Step) && (gap >= load.size || gap <= -other.size)
				return other.writes && !apart && !aliases.independent(load.inst, other.inst)
			}
		}
		for j, store := range accesses[i:] {
			if store.writes && store.typ == load.typ && store.address.Start.Equal(next) && store.address.Step.Equal(load.address.Step) &&
				!slices.ContainsFunc(accesses[:i], mayChange(load.address.Start)) && !slices.ContainsFunc(accesses[i+j+1:], mayChange(next)) {
				found = append(found, recurrence{load, store})
				break
			}
		}
	}
	return found
}
