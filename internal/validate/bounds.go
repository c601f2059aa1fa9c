package validate

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

// knowledge is what a replay has been shown about values: their bounds wherever they are defined,
// and tighter ones that hold under a branch. Each comes from one inference that a fact asked for.
type knowledge struct {
	entries []boundsEntry // index 0 is no entry
	latest  []int32       // by value: its newest entry
	never   []bool        // by block: it does not run
}

type boundsEntry struct {
	rules.Bounds
	under ir.Block // the entry holds in all that this dominates, and there the value is not poison; zero for anywhere
	older int32
}

func (r *replay) forget() {
	r.entries, r.latest, r.never = append(r.entries[:0], boundsEntry{}), r.latest[:0], storage.Zeroed(r.never, len(r.f.Blocks))
}

func (r *replay) newest(v ir.Value) *int32 {
	if int(v) >= len(r.latest) {
		r.latest = append(r.latest, make([]int32, len(r.f.Insts)-len(r.latest))...)
	}
	return &r.latest[v]
}

func (r *replay) learn(v ir.Value, bounds rules.Bounds, under ir.Block) {
	newest := r.newest(v)
	r.entries = append(r.entries, boundsEntry{bounds, under, *newest})
	*newest = int32(len(r.entries) - 1)
}

// entryAt returns v's newest entry that holds in b. It drops newer ones: facts follow the dominator tree.
func (r *replay) entryAt(v ir.Value, b ir.Block) int32 {
	newest := r.newest(v)
	for r.entries[*newest].under != 0 && !r.after.dominates(r.entries[*newest].under, b) {
		*newest = r.entries[*newest].older
	}
	return *newest
}

// defined returns the entry that holds of v anywhere, or zero.
func (r *replay) defined(v ir.Value) int32 {
	entry := *r.newest(v)
	for r.entries[entry].under != 0 {
		entry = r.entries[entry].older
	}
	return entry
}

func (r *replay) boundsAt(v ir.Value, b ir.Block) (bounds rules.Bounds) {
	r.need(r.f.Type(v).IsWord(), "the value is an integer or a pointer")
	if entry := r.entryAt(v, b); entry != 0 {
		return r.entries[entry].Bounds
	}
	bounds.SetGiven(&r.f, v)
	return bounds
}

func (r *replay) transfer(v ir.Value) rules.Bounds {
	f := &r.f
	r.need(rules.HasTransfer(f.Op(v)), "the operation has bounds")
	var args [3]rules.Bounds
	for i, arg := range f.Args(v) {
		args[i] = r.boundsAt(arg, f.BlockOf(v))
	}
	return rules.Transfer(f.Inst(v), f.Type(f.Args(v)[0]), &args)
}

// bound infers the bounds of v. It replaces an integer that has only one value.
func (r *replay) bound(v ir.Value) {
	f := &r.f
	r.need(f.Type(v).IsWord() && *r.newest(v) == 0, "the value is an integer or a pointer, with no bounds yet")
	var bounds rules.Bounds
	if f.Op(v) == ir.OpParam {
		bounds = r.parameterBounds(v)
	} else {
		bounds = r.transfer(v)
	}
	if bounds.IsExact() && f.Type(v) != ir.Ptr {
		f.Replace(v, f.Const(f.Type(v), bounds.Low))
	} else {
		r.learn(v, bounds, 0)
	}
}

// parameterBounds joins the bounds of the arguments. One that only steps the parameter in one
// direction, without wrapping, keeps the bound on the other side, by induction.
func (r *replay) parameterBounds(param ir.Value) rules.Bounds {
	f := &r.f
	var all []rules.Bounds
	var up, down bool
	for _, arg := range r.arguments(param) {
		if in := f.Inst(arg); in.Op == ir.OpAdd && in.Flags&ir.NSW != 0 && f.Resolve(in.Args[0]) == param {
			if step, known := f.IntValue(f.Resolve(in.Args[1])); known {
				up, down = up || step > 0, down || step < 0
				continue
			}
		}
		if arg != param {
			all = append(all, r.boundsAt(arg, f.BlockOf(param)))
		}
	}
	bounds := all[0]
	for _, other := range all {
		bounds = bounds.Union(other)
	}
	return bounds.Stepped(f.Type(param), up, down)
}

// canBeTaken reports whether control may follow an edge.
func (r *replay) canBeTaken(p inEdge) bool {
	f := &r.f
	end := f.Inst(f.Terminator(p.from))
	if r.never[p.from] || end.Op != ir.OpBranch && end.Op != ir.OpSwitch {
		return !r.never[p.from]
	}
	on := f.Resolve(end.Args[0])
	switch {
	case f.Op(on) != ir.OpConst:
		return true
	case end.Op == ir.OpBranch:
		return f.Inst(on).Bits() != uint64(p.index)
	case p.index == 0:
		return !slices.ContainsFunc(f.Succs(p.from), func(e ir.Edge) bool { return e.Case == on })
	}
	return p.edge(f).Case == on
}

func (r *replay) neverRun(b ir.Block) {
	for _, p := range r.after.preds(b) {
		if r.canBeTaken(p) && !r.after.dominates(b, p.from) {
			r.failBlock(b, "the edge from ^bb%d is never taken", p.from)
		}
	}
	r.never[b] = b != ir.Entry
}

// assumeEdge learns what the branch into b has decided.
func (r *replay) assumeEdge(b ir.Block) {
	f, preds := &r.f, r.after.preds(b)
	if len(preds) != 1 {
		r.failBlock(b, "the block has one predecessor")
	}
	p := preds[0]
	switch end := f.Inst(f.Terminator(p.from)); {
	case end.Op == ir.OpBranch:
		r.assume(f.Resolve(end.Args[0]), p.index == 0, b, rules.MaxConditionDepth)
	case end.Op == ir.OpSwitch && p.index > 0:
		r.narrow(f.Resolve(end.Args[0]), ir.EQ, p.edge(f).Case, b)
	default:
		r.failBlock(b, "a condition leads to the block")
	}
}

// assume learns that a condition, which is not poison, has the given value under b.
func (r *replay) assume(condition ir.Value, holds bool, b ir.Block, depth int) {
	f := &r.f
	truth := f.Const(ir.I1, 0)
	if holds {
		truth = f.Const(ir.I1, 1)
	}
	r.narrow(condition, ir.EQ, truth, b)
	if depth == 0 {
		return
	}
	args := f.ResolveArgs(condition)
	switch in := *f.Inst(condition); {
	case in.Op == ir.OpICmp:
		pred := in.Pred()
		if !holds {
			pred = pred.Inverse()
		}
		r.narrow(args[0], pred, args[1], b)
		r.narrow(args[1], pred.Swapped(), args[0], b)
	case in.Op == ir.OpAnd && holds, in.Op == ir.OpOr && !holds:
		r.assume(in.Args[0], holds, b, depth-1)
		r.assume(in.Args[1], holds, b, depth-1)
	case in.Op == ir.OpSelect:
		// If one arm is the other constant, the select chose the remaining arm.
		for arm := 1; arm <= 2; arm++ {
			if f.Op(in.Args[arm]) == ir.OpConst && in.Args[arm] != truth {
				r.assume(in.Args[0], arm == 2, b, depth-1)
				r.assume(in.Args[3-arm], holds, b, depth-1)
			}
		}
	}
}

func (r *replay) narrow(x ir.Value, pred ir.Pred, y ir.Value, b ir.Block) {
	if t := r.f.Type(x); t.IsWord() && !r.f.Op(x).IsConstant() {
		bounds, other := r.boundsAt(x, b), r.boundsAt(y, b)
		bounds.Assume(t, pred, &other)
		r.learn(x, bounds, b)
	}
}

// imply replaces a comparison by the answer that another comparison of the same operands gives.
func (r *replay) imply(v, known ir.Value) {
	f := &r.f
	asked, given := *f.Inst(v), *f.Inst(known)
	if asked.Args != given.Args {
		commute(&given)
	}
	outcome := r.boundsAt(known, f.BlockOf(v))
	r.need(asked.Op == ir.OpICmp && given.Op == ir.OpICmp && asked.Args == given.Args && outcome.IsExact() && r.available(known, v),
		"a comparison of the same operands is known")
	pred := given.Pred()
	if outcome.Low == 0 {
		pred = pred.Inverse()
	}
	answer, decided := rules.Implies(pred, asked.Pred())
	r.need(decided, "the known comparison decides this one")
	r.replace(v, f.Const(ir.I1, answer))
}

// pin makes v use a constant for an operand that has one value there. A pointer that equals another
// need not reach the same object, so only null stands in for one.
func (r *replay) pin(v, operand ir.Value) {
	f := &r.f
	bounds := r.boundsAt(operand, f.BlockOf(v))
	r.need(bounds.IsExact() && (f.Type(operand) != ir.Ptr || bounds.Low == 0), "the operand has one value here")
	constant := f.Const(f.Type(operand), bounds.Low)
	for i, arg := range f.Args(v) {
		if arg == operand {
			f.Args(v)[i] = constant
		}
	}
}
