package opt

// The removal of block parameters that are redundant, because they always equal another value, or
// dead, because nothing with an effect depends on them.

import (
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

type paramState struct {
	live []bool
	work []ir.Value
	kept []ir.Value
}

// Each parameter is compared with at most this many of those before it.
const maxTwinSearch = 12

// simplifyParams looks for dead parameters only if asked to, since that reads the whole function.
func (o *optimiser) simplifyParams(findDead bool) {
	f, g := o.f, o.graph()
	hasParams, changed := false, false
	// A parameter that depends on a later one, around a loop, falls in the next sweep.
	for sweep, again := 0, true; again && sweep < maxTidyRounds; sweep++ {
		again = false
		for _, b := range g.Order[1:] {
			for i, param := range f.Params(b) {
				if f.Op(param) != ir.OpParam {
					continue
				}
				if same := o.equalValue(b, i); same != 0 {
					f.Replace(param, same)
					changed, again = true, true
				} else {
					hasParams = true
				}
			}
		}
	}
	if findDead && hasParams && o.removeDeadValues() || changed {
		for _, b := range g.Order[1:] {
			o.dropRemovedParams(b)
		}
		o.commit(proof.Paths, keepCFG)
	}
}

// equalValue returns a value that can stand for parameter i of b, or zero.
func (o *optimiser) equalValue(b ir.Block, i int) ir.Value {
	f, preds, params := o.f, o.cfg.Preds(b), o.f.Params(b)
	argument := func(p flow.Pred, i int) ir.Value { return f.Resolve(f.List(p.Edge(f).Args)[i]) }
	var only, undefined ir.Value
	several := false
	for _, p := range preds {
		switch arg := argument(p, i); {
		case arg == params[i] || arg == only:
		case f.Op(arg) == ir.OpUndef:
			undefined = arg
		case f.Op(arg) == ir.OpPoison:
			undefined = f.Undef(f.Type(arg))
		default:
			only, several = arg, only != 0
		}
		if several {
			break
		}
	}
	switch home := f.BlockOf(only); {
	case only == 0:
		return undefined
	case several:
	case undefined == 0 || f.Op(only).IsConstant(),
		home != b && f.Op(only) != ir.OpInvoke && o.dominators().Dominates(home, b):
		return only
	}
	for j := max(0, i-maxTwinSearch); j < i; j++ {
		if f.Op(params[j]) == ir.OpParam && !slices.ContainsFunc(preds, func(p flow.Pred) bool {
			mine, theirs := argument(p, i), argument(p, j)
			return mine != theirs && (mine != params[i] || theirs != params[j])
		}) {
			return params[j]
		}
	}
	return 0
}

// removeDeadValues deletes the parameters, pure operations and loads that no effect depends on, if
// there is such a parameter. The dead parameters stay in their blocks' lists.
func (o *optimiser) removeDeadValues() bool {
	f, g, s := o.f, &o.cfg, &o.params
	f.Settle()
	live, work := flow.Zeroed(s.live, len(f.Insts)), s.work[:0]
	mark := func(v ir.Value) {
		if !live[v] {
			live[v], work = true, append(work, v)
		}
	}
	for _, b := range g.Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if in := f.Inst(v); !in.Op.IsPure() && (in.Op != ir.OpLoad || !in.Flags.IsPlainAccess()) {
				mark(v)
			}
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if in := f.Inst(v); in.Op == ir.OpParam {
			for _, p := range g.Preds(f.BlockOf(v)) {
				mark(f.List(p.Edge(f).Args)[in.Aux])
			}
		}
		for _, arg := range f.Args(v) {
			mark(arg)
		}
	}
	s.live, s.work = live, work
	found := false
	for _, b := range g.Order[1:] {
		for _, v := range f.Params(b) {
			if !live[v] && f.Op(v) == ir.OpParam {
				*f.Inst(v), found = ir.Inst{}, true
			}
		}
	}
	if !found {
		return false
	}
	for _, b := range g.Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if !live[v] {
				f.Remove(v)
			}
		}
	}
	return true
}

// dropRemovedParams takes the replaced and deleted parameters out of b, and their arguments off its edges.
func (o *optimiser) dropRemovedParams(b ir.Block) {
	f, params, kept := o.f, o.f.Params(b), o.params.kept[:0]
	for _, v := range params {
		if f.Op(v) == ir.OpParam {
			kept = append(kept, v)
		}
	}
	o.params.kept = kept
	if len(kept) == len(params) {
		return
	}
	for _, p := range o.cfg.Preds(b) {
		edge := p.Edge(f)
		args := f.List(edge.Args)
		for i, v := range kept {
			args[i] = args[f.Inst(v).Aux]
		}
		edge.Args.Len = uint32(len(kept))
	}
	f.SetParams(b, kept)
}
