package validate

// A load in a loop of one block may become a parameter, if each iteration stores where the next loads.

import "mlirc/internal/ir"

// checkRecurrence checks that param holds what load reads, and returns the new load that starts it.
func (l *countedLoop) checkRecurrence(known *aliases, load, param, store ir.Value) ir.Value {
	f, g := l.Before, l.After
	if l.back.from != l.header || f.Op(load) != ir.OpLoad || f.Op(store) != ir.OpStore || f.BlockOf(load) != l.header || f.BlockOf(store) != l.header ||
		!l.isAdded(param) || g.Op(param) != ir.OpParam || g.BlockOf(param) != l.header || g.Type(param) != f.Type(load) {
		l.failValue(param, "it is a new parameter of a loop of one block, which has the load and the store")
	}
	address := l.meaning(f.Args(load)[0])
	next := address.sum.at(atomPolynomial(iteration).plusInt(1))
	if !address.sum.allAtoms(func(atom expr) bool { return atom == iteration || l.isInvariant(atom) }) ||
		!l.equal(l.meaning(f.Args(store)[0]), lane{sum: next, typ: ir.Ptr}) || l.back.args(g)[g.Inst(param).Aux] != g.Args(store)[1] {
		l.failValue(param, "it takes what is stored to the next iteration's address")
	}
	// Up to the load this iteration's address is watched, and after the store the next one's.
	watched, size := address.sum, f.Module.StoreSize(f.Type(load))
	for v := f.First(l.header); v != f.Terminator(l.header); v = f.Next(v) {
		switch in := f.Inst(v); {
		case !isPureValue(f, v) && (in.Op != ir.OpLoad && in.Op != ir.OpStore || !in.Flags.IsPlainAccess()) || v == store && watched != nil:
			l.failValue(v, "the loop only computes, loads and stores, and loads before it stores")
		case v == load:
			watched = nil
		case v == store:
			watched = next
		case in.Op == ir.OpStore && watched != nil && !known.independent(load, v):
			gap, constant := l.meaning(in.Args[0]).sum.plus(watched, -1).constant()
			if !constant || gap < size && gap > -f.Module.StoreSize(accessedType(f, v)) {
				l.failValue(v, "it does not change what %%v%d loads", load)
			}
		}
	}
	first := l.enter.args(g)[g.Inst(param).Aux]
	in, end := g.Inst(first), g.Next(first)
	for l.isAdded(end) {
		end = g.Next(end)
	}
	if !l.isAdded(first) || in.Op != ir.OpLoad || in.Flags != 0 || in.Aux != 0 || in.Mode > f.Inst(load).Mode || end != g.Terminator(l.enter.from) ||
		g.Op(end) != ir.OpJump || !l.equal(l.scalar(in.Args[0]), lane{sum: address.sum.at(nil), typ: ir.Ptr}) {
		l.failValue(param, "it starts as the first iteration's load, made just before the loop")
	}
	return first
}
