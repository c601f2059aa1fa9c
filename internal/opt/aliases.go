package opt

// Alias analysis. A pointer's origin is the value that it was computed from by offsets, selects and
// block parameters; where two origins meet, the merge is an origin of its own and both escape. An
// object whose origin never escapes is private: only pointers with that origin reach it. Two
// accesses from one base are told apart by their offsets, and others by origins, TBAA and scopes.

import (
	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

type aliasAnalysis struct {
	f            *ir.Func
	pointers     []pointerInfo // by value
	derived      []ir.Value    // the offsets, selects and parameters, in reverse postorder
	returnsTwice bool

	module *ir.Module
	apart  [256]accessPair // a cache of rules.PromisedApart
}

type pointerInfo struct {
	origin        ir.Value // zero until it is known, and for a value that is its own
	escapes, read bool
}

type accessPair struct {
	first, second ir.Access
	apart         bool
}

// A place is size bytes at a constant offset from base.
type place struct {
	base         ir.Value
	access       ir.Access
	offset, size int64

	// Once classified:
	origin  ir.Value // zero if it could be any
	object  rules.Object
	private bool
}

// openEnded is the size of a place that runs on to the end of its object.
const openEnded = 1 << 50

func (p *place) covers(q *place) bool {
	return p.base == q.base && p.offset <= q.offset && q.offset+q.size <= p.offset+p.size && p.size != openEnded
}

// analyseAliases analyses the function, which is settled. The result stays true while edits refine it.
func (o *optimiser) analyseAliases() *aliasAnalysis {
	a, f, g := &o.aliasing, o.f, o.graph()
	if a.module != f.Module {
		a.module = f.Module
		clear(a.apart[:])
	}
	a.f, a.pointers, a.derived, a.returnsTwice = f, storage.Zeroed(a.pointers, len(f.Insts)), a.derived[:0], false
	// Each use is first noted on the pointer itself, and passed to its origin once that is known.
	for _, b := range g.Order {
		for _, param := range f.Params(b) {
			if f.Type(param) == ir.Ptr && b != ir.Entry {
				a.derived = append(a.derived, param)
			}
		}
		for v := f.First(b); v != 0; v = f.Next(v) {
			a.noteUses(v)
		}
	}
	for a.propagate(g) {
	}
	for _, v := range a.derived {
		info := a.pointers[v]
		if origin := &a.pointers[info.origin]; info.origin != v {
			origin.escapes, origin.read = origin.escapes || info.escapes, origin.read || info.read
		} else {
			a.eachInput(g, v, func(origin ir.Value) { a.pointers[origin].escapes = true })
		}
	}
	return a
}

func (a *aliasAnalysis) noteUses(v ir.Value) {
	f, in := a.f, a.f.Inst(v)
	switch op := in.Op; {
	case (op == ir.OpPtrAdd || op == ir.OpSelect) && in.Type == ir.Ptr:
		a.derived = append(a.derived, v)
	case op == ir.OpICmp, op == ir.OpLifetimeStart, op == ir.OpLifetimeEnd, op >= ir.OpAdd && op < ir.OpPtrToInt:
	case op >= ir.OpLoad && op <= ir.OpMemset && in.Flags.IsPlainAccess():
		if op == ir.OpLoad {
			a.pointers[in.Args[0]].read = true
		} else if second := &a.pointers[in.Args[1]]; op == ir.OpStore {
			second.escapes = true
		} else {
			second.read = true
		}
	default:
		a.returnsTwice = a.returnsTwice || op.IsCall() && f.CallMayReturnTwice(v)
		for i, arg := range f.Args(v) {
			if info := &a.pointers[arg]; f.Type(arg) == ir.Ptr {
				info.read, info.escapes = true, info.escapes || argumentAttrs(f, v, i)&(ir.NoCapture|ir.ByVal) == 0
			}
		}
	}
}

// argumentAttrs returns how operand i of v is passed, if v is a call.
func argumentAttrs(f *ir.Func, v ir.Value, i int) ir.ParamAttrs {
	if i == 0 || !f.Op(v).IsCall() {
		return 0
	}
	return f.Module.Signature(ir.Sig(f.Inst(v).Aux)).Params[i-1].Attrs
}

func (a *aliasAnalysis) isDerived(v ir.Value) bool {
	op := a.f.Op(v)
	return op == ir.OpPtrAdd || op == ir.OpSelect || op == ir.OpParam && a.f.BlockOf(v) != ir.Entry
}

// eachInput visits the origins, as far as they are known, of the pointers that v is derived from.
func (a *aliasAnalysis) eachInput(g *flow.Graph, v ir.Value, visit func(ir.Value)) {
	input := func(pointer ir.Value) {
		if !a.isDerived(pointer) {
			visit(pointer)
		} else if origin := a.pointers[pointer].origin; origin != 0 {
			visit(origin)
		}
	}
	switch in := a.f.Inst(v); in.Op {
	case ir.OpPtrAdd:
		input(in.Args[0])
	case ir.OpSelect:
		input(in.Args[1])
		input(in.Args[2])
	default:
		for _, p := range g.Preds(a.f.BlockOf(v)) {
			input(a.f.List(p.Edge(a.f).Args)[in.Aux])
		}
	}
}

// propagate sweeps once over the derived pointers, and reports whether an origin changed. A parameter
// whose origin would change becomes its own, so that few sweeps are needed.
func (a *aliasAnalysis) propagate(g *flow.Graph) (changed bool) {
	for _, v := range a.derived {
		old, origin := a.pointers[v].origin, ir.Value(0)
		if old == v {
			continue
		}
		if a.f.Op(v) == ir.OpParam {
			origin = old
		}
		a.eachInput(g, v, func(input ir.Value) {
			if origin == 0 {
				origin = input
			} else if origin != input {
				origin = v
			}
		})
		a.pointers[v].origin, changed = origin, changed || origin != old
	}
	return changed
}

// classify finds the origin and the kind of object of p. It looks through the nearest offsets afresh,
// since an edit may have shown more of where they start.
func (a *aliasAnalysis) classify(p *place) *place {
	f, origin := a.f, a.f.Resolve(p.base)
	for depth := 0; depth < rules.MaxOffsetDepth && f.Op(origin) == ir.OpPtrAdd; depth++ {
		origin = f.Resolve(f.Inst(origin).Args[0])
	}
	if a.isDerived(origin) {
		if int(origin) >= len(a.pointers) || f.Op(a.pointers[origin].origin) == ir.OpForward {
			origin = 0
		} else {
			origin = a.pointers[origin].origin
		}
	}
	p.origin, p.object = origin, rules.ObjectOf(f, origin)
	p.private = p.object >= rules.NoAliasObject && int(origin) < len(a.pointers) && !a.pointers[origin].escapes && !a.returnsTwice
	return p
}

// placeOf returns the memory that operand i of a load, a store or a bulk operation points to.
func (a *aliasAnalysis) placeOf(v ir.Value, i int) place {
	f, in := a.f, a.f.Inst(v)
	p := place{access: ir.Access(in.Aux), size: openEnded}
	p.base, p.offset = rules.SplitOffset(f, in.Args[i])
	if in.Op == ir.OpLoad {
		p.size = f.Module.StoreSize(in.Type)
	} else if in.Op == ir.OpStore {
		p.size = f.Module.StoreSize(f.Type(in.Args[1]))
	} else if n, known := f.IntValue(f.Resolve(in.Args[2])); known && n >= 0 && n < openEnded {
		p.size = n
	}
	return p
}

// mayShareObject reports whether a pointer may reach the object of the classified place p.
func (a *aliasAnalysis) mayShareObject(pointer ir.Value, p *place) bool {
	q := place{base: pointer}
	a.classify(&q)
	return p.origin == 0 || q.origin == 0 || p.origin == q.origin || !p.private && !q.private && !p.object.Excludes(q.object)
}

func (a *aliasAnalysis) promisedApart(first, second ir.Access) bool {
	if first == 0 || second == 0 {
		return false
	}
	cached := &a.apart[uint8(first*37+second)]
	if cached.first != first || cached.second != second {
		*cached = accessPair{first, second, rules.PromisedApart(a.module, first, second)}
	}
	return cached.apart
}

// mayOverlap reports whether q may share a byte with the classified place p, while their bases keep their values.
func (a *aliasAnalysis) mayOverlap(q, p *place) bool {
	if p.base == q.base {
		return p.offset < q.offset+q.size && q.offset < p.offset+p.size
	}
	return !a.promisedApart(q.access, p.access) && a.mayShareObject(q.base, p)
}

// independent reports whether two loads or stores never touch the same memory, whichever executions
// of them are meant.
func (a *aliasAnalysis) independent(v, w ir.Value) bool {
	x, y := a.f.Inst(v), a.f.Inst(w)
	return a.promisedApart(ir.Access(x.Aux), ir.Access(y.Aux)) || !a.mayShareObject(x.Args[0], a.classify(&place{base: y.Args[0]}))
}

// mayWriteOtherwise reports whether v may change the classified place p, other than by being a store
// or a bulk operation that overlaps it.
func (a *aliasAnalysis) mayWriteOtherwise(v ir.Value, p *place) bool {
	f := a.f
	switch op := f.Op(v); {
	case p.object == rules.ConstantObject:
		return false
	case op == ir.OpLifetimeStart, op == ir.OpLifetimeEnd:
		return a.mayShareObject(f.Inst(v).Args[0], p)
	case op == ir.OpStackRestore:
		return !p.private || f.Op(p.origin) == ir.OpDynamicAlloca
	}
	effects := rules.OtherEffects(f, v)
	if effects&ir.NoWrites == ir.NoWrites || effects&ir.NoReads == ir.NoReads && f.Op(v) == ir.OpCall && p.size > 4 && p.size != openEnded && rules.WritesOnlyErrno(f, v) {
		return false
	}
	return effects&ir.NoOtherWrites == 0 && !p.private || effects&ir.NoArgWrites == 0 && a.isPassed(v, p, ir.ReadOnly|ir.ByVal, 0)
}

// mayRead reports whether v may read the classified place p.
func (a *aliasAnalysis) mayRead(v ir.Value, p *place) bool {
	switch op := a.f.Op(v); op {
	case ir.OpLoad, ir.OpMemcpy, ir.OpMemmove:
		if from := a.placeOf(v, min(int(op-ir.OpLoad), 1)); a.mayOverlap(&from, p) {
			return true
		}
	}
	effects := rules.OtherEffects(a.f, v)
	if effects&ir.NoArgReads != 0 {
		return effects&ir.NoOtherReads == 0 && !p.private || a.f.Op(v).IsCall() && a.isPassed(v, p, 0, ir.ByVal)
	}
	return effects&ir.NoOtherReads == 0 && !p.private || a.isPassed(v, p, 0, 0)
}

// isPassed reports whether an operand of v may point into p's object, and is passed with none of
// the attributes without and all of with.
func (a *aliasAnalysis) isPassed(v ir.Value, p *place, without, with ir.ParamAttrs) bool {
	for i, arg := range a.f.Args(v) {
		if a.f.Type(arg) == ir.Ptr && (i > 0 || !a.f.Op(v).IsCall()) && argumentAttrs(a.f, v, i)&(without|with) == with && a.mayShareObject(arg, p) {
			return true
		}
	}
	return false
}
