package validate

import (
	"mlirc/internal/ir"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

// aliases answers which instructions may touch which memory. Every pointer has an origin, from which
// it was computed by offsets, selects and block parameters. An object is private if each pointer to
// it has it as its origin: none is stored, returned, kept by a callee, or merged with another's.
type aliases struct {
	f       *ir.Func
	origin  []ir.Value
	escaped []bool // by origin
	read    []bool // by origin: some instruction may read through it
	jumps   bool   // a call may return twice, so that any call may lead to any code
}

// A location is size bytes at a constant offset from base.
type location struct {
	base         ir.Value
	offset, size int64
	access       ir.Access
}

// unbounded is the size of a location that runs on to the end of its object.
const unbounded = 1 << 50

func (l location) covers(m location) bool {
	return l.base == m.base && l.size != unbounded && l.offset <= m.offset && m.offset+m.size <= l.offset+l.size
}

// compute analyses f, whose graph is g. The results stay true while edits refine f.
func (a *aliases) compute(f *ir.Func, g *graph) {
	n := len(f.Insts)
	a.f, a.jumps, a.origin, a.escaped, a.read = f, false, storage.Zeroed(a.origin, n), storage.Zeroed(a.escaped, n), storage.Zeroed(a.read, n)
	for v := range ir.Value(n) {
		if op := f.Op(v); op != ir.OpPtrAdd && op != ir.OpSelect && (op != ir.OpParam || f.BlockOf(v) == ir.Entry) {
			a.origin[v] = v
		}
	}
	for a.findOrigins(g) {
	}
	for _, b := range g.order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			a.jumps = a.jumps || f.Op(v).IsCall() && f.CallMayReturnTwice(v)
			for i, arg := range f.Args(v) {
				a.noteUse(v, i, a.origin[arg])
			}
		}
		for _, edge := range f.Succs(b) {
			for i, arg := range f.List(edge.Args) {
				a.noteUse(f.Params(edge.To)[i], i, a.origin[arg])
			}
		}
	}
}

// findOrigins makes one sweep, and reports whether it changed anything. A merge takes the origin of
// its inputs until they differ, and from then on is its own.
func (a *aliases) findOrigins(g *graph) (changed bool) {
	f := a.f
	merge := func(v ir.Value, inputs func(visit func(ir.Value))) {
		if f.Type(v) != ir.Ptr || a.origin[v] == v {
			return
		}
		origin := ir.Value(0)
		inputs(func(input ir.Value) {
			if from := a.origin[input]; origin == 0 {
				origin = from
			} else if from != 0 && from != origin {
				origin = v
			}
		})
		if a.origin[v] != 0 && a.origin[v] != origin && f.Op(v) == ir.OpParam {
			origin = v
		}
		a.origin[v], changed = origin, changed || a.origin[v] != origin
	}
	for _, b := range g.order {
		for i, param := range f.Params(b) {
			merge(param, func(visit func(ir.Value)) {
				for _, p := range g.preds(b) {
					visit(p.args(f)[i])
				}
			})
		}
		for v := f.First(b); v != 0; v = f.Next(v) {
			if in := f.Inst(v); in.Op == ir.OpPtrAdd {
				a.origin[v] = a.origin[in.Args[0]]
			} else if in.Op == ir.OpSelect {
				merge(v, func(visit func(ir.Value)) { visit(in.Args[1]); visit(in.Args[2]) })
			}
		}
	}
	return changed
}

// noteUse records what user does with its operand i, which has the given origin.
func (a *aliases) noteUse(user ir.Value, i int, origin ir.Value) {
	in, keeps, reads := a.f.Inst(user), true, true
	switch in.Op {
	case ir.OpPtrAdd, ir.OpSelect, ir.OpParam:
		keeps, reads = a.origin[user] != origin, false
	case ir.OpICmp, ir.OpLifetimeStart, ir.OpLifetimeEnd:
		keeps, reads = false, false
	case ir.OpLoad, ir.OpStore, ir.OpMemcpy, ir.OpMemmove, ir.OpMemset:
		keeps, reads = !in.Flags.IsPlainAccess() || in.Op == ir.OpStore && i == 1, in.Op == ir.OpLoad || i == 1
	case ir.OpCall, ir.OpInvoke:
		keeps = i == 0 || a.passing(user, i)&(ir.NoCapture|ir.ByVal) == 0
	}
	a.escaped[origin], a.read[origin] = a.escaped[origin] || keeps, a.read[origin] || reads
}

// passing returns the attributes of operand i of v, if that is an argument of a call.
func (a *aliases) passing(v ir.Value, i int) ir.ParamAttrs {
	if in := a.f.Inst(v); in.Op.IsCall() && i > 0 {
		return a.f.Module.Signature(ir.Sig(in.Aux)).Params[i-1].Attrs
	}
	return 0
}

// originOf returns a pointer's origin, or zero if it could be any. It looks through the nearest
// offsets afresh, since an edit may have shown more of where they start.
func (a *aliases) originOf(pointer ir.Value) ir.Value {
	f := a.f
	pointer = f.Resolve(pointer)
	for depth := 0; depth < rules.MaxOffsetDepth && f.Op(pointer) == ir.OpPtrAdd; depth++ {
		pointer = f.Resolve(f.Inst(pointer).Args[0])
	}
	switch op := f.Op(pointer); {
	case op != ir.OpPtrAdd && op != ir.OpSelect && op != ir.OpParam:
		return pointer
	case int(pointer) >= len(a.origin) || f.Op(a.origin[pointer]) == ir.OpForward:
		return 0
	}
	return a.origin[pointer]
}

func (a *aliases) isPrivate(origin ir.Value) bool {
	return int(origin) < len(a.escaped) && !a.escaped[origin] && !a.jumps && rules.ObjectOf(a.f, origin) >= rules.NoAliasObject
}

// distinct reports whether two pointers never reach the same object.
func (a *aliases) distinct(p, q ir.Value) bool {
	x, y := a.originOf(p), a.originOf(q)
	if x == 0 || y == 0 || x == y {
		return false
	}
	return rules.ObjectOf(a.f, x).Excludes(rules.ObjectOf(a.f, y)) || a.isPrivate(x) || a.isPrivate(y)
}

// independent reports whether two loads or stores never touch the same memory, whichever executions
// of them are meant.
func (a *aliases) independent(v, w ir.Value) bool {
	x, y := a.f.Inst(v), a.f.Inst(w)
	return a.distinct(x.Args[0], y.Args[0]) || rules.PromisedApart(a.f.Module, ir.Access(x.Aux), ir.Access(y.Aux))
}

// overlap reports whether two locations may share a byte, if their bases have their present values.
func (a *aliases) overlap(l, m location) bool {
	if l.base == m.base {
		return l.offset < m.offset+m.size && m.offset < l.offset+l.size
	}
	return !a.distinct(l.base, m.base) && !rules.PromisedApart(a.f.Module, l.access, m.access)
}

// locate returns the memory that operand i of a load, a store, a bulk operation or a lifetime marker points to.
func (a *aliases) locate(v ir.Value, i int) location {
	f := a.f
	in, size := *f.Inst(v), int64(unbounded)
	switch in.Op {
	case ir.OpLoad:
		size = f.Module.StoreSize(in.Type)
	case ir.OpStore:
		size = f.Module.StoreSize(f.Type(in.Args[1]))
	case ir.OpMemcpy, ir.OpMemmove, ir.OpMemset:
		if n, known := f.IntValue(f.Resolve(in.Args[2])); known && uint64(n) < unbounded {
			size = n
		}
	}
	base, offset := rules.SplitOffset(f, in.Args[i])
	return location{base, offset, size, ir.Access(in.Aux)}
}

// mayWrite reports whether the instruction v may change the bytes of l, or end their life.
func (a *aliases) mayWrite(v ir.Value, l location) bool {
	f := a.f
	switch op := f.Op(v); {
	case op < ir.OpLoad || rules.ObjectOf(f, a.originOf(l.base)) == rules.ConstantObject:
		return false
	case op == ir.OpLifetimeStart || op == ir.OpLifetimeEnd:
		return !a.distinct(f.Args(v)[0], l.base)
	case op == ir.OpStackRestore:
		return !a.isPrivate(a.originOf(l.base)) || f.Op(a.originOf(l.base)) == ir.OpDynamicAlloca
	case op >= ir.OpStore && op <= ir.OpMemset && a.overlap(a.locate(v, 0), l):
		return true
	case op == ir.OpCall && l.size > 4 && l.size != unbounded && rules.WritesOnlyErrno(f, v):
		return false
	}
	return a.reaches(v, l, ir.NoArgWrites, ir.NoOtherWrites, ir.ReadOnly|ir.ByVal)
}

// mayRead reports whether the instruction v may read the bytes of l.
func (a *aliases) mayRead(v ir.Value, l location) bool {
	switch op := a.f.Op(v); {
	case op < ir.OpLoad:
		return false
	case op == ir.OpLoad && a.overlap(a.locate(v, 0), l), (op == ir.OpMemcpy || op == ir.OpMemmove) && a.overlap(a.locate(v, 1), l):
		return true
	}
	return a.reaches(v, l, ir.NoArgReads, ir.NoOtherReads, 0)
}

// reaches reports whether v may make one kind of access to l, through an argument or otherwise.
func (a *aliases) reaches(v ir.Value, l location, notThroughArguments, notOtherwise ir.Effects, spared ir.ParamAttrs) bool {
	effects := rules.OtherEffects(a.f, v)
	if effects&notOtherwise == 0 && !a.isPrivate(a.originOf(l.base)) {
		return true
	}
	for i, arg := range a.f.Args(v) {
		// Passing by value reads the memory, whatever the callee does with its copy.
		attrs := a.passing(v, i)
		if a.f.Type(arg) == ir.Ptr && attrs&spared == 0 && (effects&notThroughArguments == 0 || attrs&ir.ByVal != 0) &&
			(i > 0 || !a.f.Op(v).IsCall()) && !a.distinct(arg, l.base) {
			return true
		}
	}
	return false
}
