package opt

// The removal of block parameters that always equal another value.

import (
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

// Each parameter is compared with at most this many of those before it.
const maxTwinSearch = 12

func (o *optimiser) simplifyParams() {
	f, g, changed := o.f, o.graph(), false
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
				}
			}
		}
	}
	if changed {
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
		// What only this step has found to be undef counts as a value: the checker would not see it.
		switch arg, passed := argument(p, i), f.Op(f.List(p.Edge(f).Args)[i]); {
		case arg == params[i] || arg == only:
		case passed == ir.OpUndef || passed == ir.OpPoison:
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

// dropRemovedParams takes the replaced parameters out of b, and their arguments off its edges.
func (o *optimiser) dropRemovedParams(b ir.Block) {
	f, params, kept := o.f, o.f.Params(b), o.tidy.args[:0]
	for _, v := range params {
		if f.Op(v) == ir.OpParam {
			kept = append(kept, v)
		}
	}
	o.tidy.args = kept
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
