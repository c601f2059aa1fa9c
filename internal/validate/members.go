package validate

// proof.Members. After is Before with new parameters and new extractvalues, and with the uses of some
// extractvalues renamed. Each claim, that x is member i of an aggregate, is followed back through the
// aggregate's definition: an insertvalue of x, an extractvalue that x is, or a parameter beside x
// whose arguments are related in the same way.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

var _ = register(proof.Members, func(c *checker) { c.inLockstep(checkMembers) })

type memberClaim struct {
	x, aggregate ir.Value
	index        uint32
}

func checkMembers(l lockstep) {
	old, f := l.Before, l.After
	var work []memberClaim
	l.factsOf(proof.Member, func(fact *proof.Fact) {
		v, in := fact.Values[0], old.Inst(fact.Values[0])
		if in.Op != ir.OpExtractValue {
			l.failValue(v, "it is an extractvalue")
		}
		l.to[v], work = fact.Values[1], append(work, memberClaim{fact.Values[1], in.Args[0], in.Aux})
	})
	for _, b := range l.beforeGraph().order {
		x := f.First(b)
		for v := old.First(b); v != 0; v = old.Next(v) {
			for l.isNew(x) && f.Op(x) == ir.OpExtractValue {
				x = f.Next(x)
			}
			if l.to[v] == v {
				x = l.requireKept(v, x)
			}
		}
		l.requireFrame(b)
	}
	seen := map[memberClaim]bool{}
	for len(work) > 0 {
		claim := work[len(work)-1]
		work = work[:len(work)-1]
		if !seen[claim] {
			seen[claim], work = true, claim.reduce(l, work)
		}
	}
}

// reduce appends the claims that this one rests on.
func (m memberClaim) reduce(l lockstep, work []memberClaim) []memberClaim {
	old, f := l.Before, l.After
	for {
		in, x, b := old.Inst(m.aggregate), f.Inst(m.x), old.BlockOf(m.aggregate)
		switch {
		case x.Op == ir.OpExtractValue && x.Aux == m.index && l.stands(m.aggregate, x.Args[0]),
			in.Op == ir.OpInsertValue && in.Aux == m.index && l.stands(in.Args[1], m.x):
			return work
		case in.Op == ir.OpInsertValue && in.Aux != m.index:
			m.aggregate = in.Args[0]
		case in.Op == ir.OpParam && x.Op == ir.OpParam && b != ir.Entry && f.Params(b)[x.Aux] == m.x:
			for _, p := range l.after.preds(b) {
				work = append(work, memberClaim{p.args(f)[x.Aux], p.args(old)[in.Aux], m.index})
			}
			return work
		default:
			l.failValue(m.x, "it is member %d of %%v%d", m.index, m.aggregate)
		}
	}
}
