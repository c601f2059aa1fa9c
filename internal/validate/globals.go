package validate

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

var _ = register(proof.Unwritten, checkUnwritten)

// checkUnwritten follows the addresses of the named globals through every body of the module. They
// may be offset, compared and read through, and nothing else, so no store can reach them.
func checkUnwritten(c *checker) {
	m := c.Before.Module
	unshared, named, seen := rules.UnsharedGlobals(m), map[ir.Symbol]bool{}, map[ir.Symbol]bool{}
	for _, fact := range c.Facts {
		s := m.Lookup([]byte(fact.Name))
		if named[s] = true; fact.Claim != proof.ReadOnly || !unshared[s] {
			c.fail("only the module's functions can name @%s", fact.Name)
		}
	}
	var g graph
	for _, f := range c.Callees {
		seen[f.Symbol] = true
		points := make([]bool, len(f.Insts))
		for v, in := range f.Insts {
			points[v] = in.Op == ir.OpSymbol && named[ir.Symbol(in.Aux)]
		}
		need := func(onlyReads bool, user ir.Value) {
			if !onlyReads {
				c.failValue(user, "@%s only reads through the address", f.Info().Name)
			}
		}
		g.compute(f)
		for _, b := range g.order {
			for v := f.First(b); v != 0; v = f.Next(v) {
				in := f.Inst(v)
				for i, arg := range f.Args(v) {
					reads := in.Flags.IsPlainAccess() && (in.Op == ir.OpLoad || in.Op == ir.OpMemcpy && i == 1)
					need(!points[arg] || reads || in.Op == ir.OpICmp || in.Op == ir.OpPtrAdd, v)
				}
				points[v] = in.Op == ir.OpPtrAdd && points[in.Args[0]]
			}
			for _, edge := range f.Succs(b) {
				for _, arg := range f.List(edge.Args) {
					need(!points[arg], f.Terminator(b))
				}
			}
		}
	}
	for _, s := range m.Order {
		if info := m.Symbol(s); info.Kind == ir.Function && info.Is(ir.Defined) && !seen[s] {
			c.fail("the body of @%s is part of the proof", info.Name)
		}
	}
	c.replayEdits(nil)
}
