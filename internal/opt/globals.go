package opt

// Globals that no other object can name, and whose address is only ever read through, are constants.

import (
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

// markReadOnlyGlobals runs once every function is prepared, while no worker is busy.
func (d *driver) markReadOnlyGlobals() {
	m := d.module
	readOnly := rules.UnsharedGlobals(m)
	if !slices.Contains(readOnly, true) || len(d.functions) == 0 || slices.ContainsFunc(d.functions, func(fn *function) bool { return fn.body == nil }) {
		return
	}
	var bodies []*ir.Func
	var targets []ir.Symbol
	for _, fn := range d.functions {
		bodies, targets = append(bodies, fn.body), excludeWritten(fn.body, readOnly, targets)
	}
	step := proof.Step{Pass: "globals", Method: proof.Unwritten, Before: bodies[0], After: bodies[0], Callees: bodies}
	for _, s := range m.Order {
		if readOnly[s] {
			step.Facts = append(step.Facts, proof.Fact{Claim: proof.ReadOnly, Name: m.Symbol(s).Name})
		}
	}
	d.guard(d.optimisers[0], d.functions[0], func(o *optimiser) error {
		if o.pass = step.Pass; o.proving && len(step.Facts) > 0 {
			if err := o.worker.Check(&step); err != nil {
				panic(rejection{err})
			}
		}
		for _, s := range m.Order {
			if readOnly[s] {
				m.Symbol(s).Attrs |= ir.Constant
			}
		}
		return nil
	})
}

// excludeWritten clears readOnly for each global whose address f uses for anything but reading.
// It returns its scratch space, which holds the global that each value points into.
func excludeWritten(f *ir.Func, readOnly []bool, targets []ir.Symbol) []ir.Symbol {
	candidate := func(in ir.Inst) bool { return in.Op == ir.OpSymbol && int(in.Aux) < len(readOnly) && readOnly[in.Aux] }
	if !slices.ContainsFunc(f.Insts, candidate) {
		return targets
	}
	targets = storage.Zeroed(targets, len(f.Insts))
	for v, in := range f.Insts {
		if candidate(in) {
			targets[v] = ir.Symbol(in.Aux)
		}
	}
	var g flow.Graph
	g.Compute(f)
	flow.EachUse(f, &g, func(user, used ir.Value) {
		switch in := f.Inst(user); {
		case targets[used] == 0, in.Op == ir.OpICmp:
		case in.Op == ir.OpPtrAdd:
			targets[user] = targets[used]
		case in.Op != ir.OpLoad && (in.Op != ir.OpMemcpy || in.Args[0] == used) || !in.Flags.IsPlainAccess():
			readOnly[targets[used]] = false
		}
	})
	return targets
}
