package validate

// proof.Calls. A call may gain promises that hold of its callee's body. One that cannot unwind may stop
// being an invoke, one that cannot return may end its block, and one in a function with an empty
// frame may be marked as a tail call. All else is unchanged.

import (
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

var _ = register(proof.Calls, func(c *checker) { c.inLockstep(checkCalls) })

// A conduct is what a function may do.
type conduct struct {
	accesses                ir.Effects // each bit is a promise that it breaks
	unwinds, stops, returns bool
	captures, writes        pointees
}

// pointees are what a pointer may be based on: a bit for each of the first parameters, and these.
type pointees uint64

const (
	ownSlot pointees = 1 << (iota + 61)
	someGlobal
	anyMemory
)

func checkCalls(l lockstep) {
	old, f, bodies := l.Before, l.After, map[ir.Symbol]*ir.Func{}
	for _, body := range l.Callees {
		bodies[body.Symbol] = body
	}
	known, marksTails := map[*ir.Func]conduct{}, false
	conductOfCall := func(call ir.Value) conduct {
		body := bodies[old.Callee(call)]
		if body == nil || !old.CallFits(call, body.Info().Sig) {
			return conduct{^ir.Effects(0), true, true, true, ^pointees(0), ^pointees(0)}
		}
		if _, found := known[l.calleeOf(call, body)]; !found {
			known[body] = l.conductOf(body)
		}
		return known[body]
	}
	for _, b := range l.after.order {
		l.requireParams(b, b)
		v, x := old.First(b), f.First(b)
		for ; !l.isNew(x) && v != 0; v = old.Next(v) {
			if !old.Op(v).IsCall() || x != v {
				x = l.requireKept(v, x)
				continue
			}
			l.requirePromises(v, conductOfCall(v))
			marksTails, x = marksTails || f.Inst(v).Flags&^old.Inst(v).Flags&ir.TailHint != 0, f.Next(x)
		}
		switch call := f.Prev(x); {
		case x == 0 && f.Op(f.Terminator(b)) == old.Op(old.Terminator(b)):
			l.requireEdges(b, b, sameBlock)
		case f.Op(call) != ir.OpCall:
			l.failBlock(b, "a new terminator follows a call")
		case f.Op(x) == ir.OpUnreachable && (f.Module.Symbol(f.Callee(call)).Is(ir.NoReturn) || !conductOfCall(call).returns):
		case old.Op(call) != ir.OpInvoke || !l.jumpsTo(x, old.Succs(b)[0].To):
			l.failValue(call, "it cannot return, or it goes on to its normal target")
		}
	}
	if marksTails {
		l.requireEmptyFrame()
	}
}

// requirePromises checks that a call says no more than it did and than its callee's conduct allows.
func (l lockstep) requirePromises(call ir.Value, callee conduct) {
	f, in, now := l.After, *l.Before.Inst(call), l.After.Inst(call)
	in.Mode |= now.Mode & uint8(^callee.accesses&(ir.NoReads|ir.NoWrites))
	if in.Flags |= now.Flags & ir.TailHint; !callee.unwinds {
		in.Flags |= now.Flags & ir.CallNoUnwind
	}
	if !callee.stops {
		in.Mode |= now.Mode & ir.CallWillReturn
	}
	if now.Op == ir.OpCall && !f.CallMayUnwind(call) {
		in.Op = ir.OpCall
	}
	if in.Aux != now.Aux {
		signature := *f.Module.Signature(ir.Sig(in.Aux))
		signature.Params = slices.Clone(signature.Params)
		for i, param := range f.Module.Signature(ir.Sig(now.Aux)).Params {
			if bit := pointees(1) << min(i, 63); bit < ownSlot && param.Type == ir.Ptr && callee.captures&bit == 0 {
				if signature.Params[i].Attrs |= param.Attrs & ir.NoCapture; callee.writes&bit == 0 {
					signature.Params[i].Attrs |= param.Attrs & ir.ReadOnly
				}
			}
		}
		in.Aux = uint32(f.Module.InternSignature(&signature))
	}
	l.requireAs(in, call, call)
}

func (c *checker) conductOf(f *ir.Func) (does conduct) {
	if linkage := f.Info().Linkage; linkage != ir.External && !linkage.IsLocal() || f.Info().Is(ir.Naked) {
		c.fail("the body of %s is the one that runs", f.Info().Name)
	}
	var g graph
	g.compute(f)
	based, seen := pointeesIn(f, &g), make([]bool, len(f.Blocks))
	for _, b := range g.order {
		seen[b] = true
		does.stops = does.stops || slices.ContainsFunc(f.Succs(b), func(edge ir.Edge) bool { return seen[edge.To] })
		for v := f.First(b); v != 0; v = f.Next(v) {
			does.include(f, v, based)
		}
	}
	return does
}

// pointeesIn returns what each pointer of f may be based on.
func pointeesIn(f *ir.Func, g *graph) []pointees {
	based := make([]pointees, len(f.Insts))
	for changed := true; changed; {
		changed = false
		for v := range ir.Value(len(f.Insts)) {
			in, sources := f.Inst(v), anyMemory
			switch {
			case in.Type != ir.Ptr:
				continue
			case in.Op == ir.OpPtrAdd, in.Op == ir.OpSelect:
				sources = based[in.Args[0]] | based[in.Args[1]] | based[in.Args[2]]
			case in.Op == ir.OpParam && f.BlockOf(v) != ir.Entry:
				sources = 0
				for _, p := range g.preds(f.BlockOf(v)) {
					sources |= based[p.args(f)[in.Aux]]
				}
			case in.Op == ir.OpParam && pointees(1)<<min(in.Aux, 63) < ownSlot:
				sources = 1 << in.Aux
			case in.Op == ir.OpAlloca, in.Op == ir.OpDynamicAlloca:
				sources = ownSlot
			case in.Op == ir.OpSymbol:
				sources = someGlobal
			}
			changed, based[v] = changed || sources != based[v], sources
		}
	}
	return based
}

// access notes that the function may break the given kinds of promise through a pointer.
func (does *conduct) access(pointer pointees, kinds ir.Effects) {
	if pointer&(ownSlot-1|anyMemory) != 0 {
		does.accesses |= kinds & (ir.NoArgReads | ir.NoArgWrites)
	}
	if pointer&(someGlobal|anyMemory) != 0 {
		does.accesses |= kinds & (ir.NoOtherReads | ir.NoOtherWrites)
	}
	if kinds&ir.NoWrites != 0 {
		does.writes |= pointer
	}
}

func (does *conduct) include(f *ir.Func, v ir.Value, based []pointees) {
	in := f.Inst(v)
	isPlainAccess := in.Op >= ir.OpLoad && in.Op <= ir.OpMemset && in.Flags.IsPlainAccess()
	if in.Op.IsCall() {
		does.includeCall(f, v, based)
		return
	}
	for i, arg := range f.Args(v) {
		switch {
		case isPlainAccess && i == 0 && in.Op != ir.OpLoad:
			does.access(based[arg], ir.NoWrites)
		case isPlainAccess && in.Op != ir.OpStore:
			does.access(based[arg], ir.NoReads)
		case in.Op == ir.OpPtrAdd, in.Op == ir.OpSelect, isLifetimeMarker(in.Op):
		case in.Op != ir.OpICmp || *f.Inst(in.Args[1]) != ir.Inst{Op: ir.OpConst, Type: ir.Ptr}:
			does.captures |= based[arg]
		}
	}
	switch {
	case in.Op == ir.OpReturn:
		does.returns = true
	case in.Op == ir.OpResume:
		does.unwinds, does.stops = true, true
	case !isPlainAccess && !in.Op.IsPure() && !in.Op.IsTerminator() && in.Op != ir.OpAlloca && !isLifetimeMarker(in.Op) &&
		(in.Op != ir.OpIntrinsic || !intrinsic.Of(in).IsPure()):
		does.accesses, does.stops = ir.NoReads|ir.NoWrites, true
	}
}

func (does *conduct) includeCall(f *ir.Func, call ir.Value, based []pointees) {
	args, promised := f.Args(call), f.CallEffects(call)
	does.unwinds = does.unwinds || f.Op(call) == ir.OpCall && f.CallMayUnwind(call)
	does.stops = does.stops || !f.CallReturns(call)
	does.captures |= based[args[0]]
	for _, kind := range []ir.Effects{ir.NoReads, ir.NoWrites} {
		if kind&^promised&(ir.NoOtherReads|ir.NoOtherWrites) != 0 {
			does.access(anyMemory, kind)
		}
		for i, param := range f.Module.Signature(ir.Sig(f.Inst(call).Aux)).Params {
			pointer := based[args[i+1]]
			if param.Type.IsAggregate() || param.Type.IsVector() && param.Type.Kind() == ir.KindPtr {
				pointer = anyMemory
			}
			if param.Attrs&ir.ByVal != 0 {
				does.access(pointer, ir.NoReads)
			} else if kind&^promised != 0 && (kind == ir.NoReads || param.Attrs&ir.ReadOnly == 0) {
				does.access(pointer, kind)
			}
			if param.Attrs&(ir.NoCapture|ir.ByVal) == 0 {
				does.captures |= pointer
			}
		}
	}
}
