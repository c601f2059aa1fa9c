package validate

// Inductions: After is Before with more pure instructions and parameters, and with some operands
// changed for new values that have the same polynomial. A definition holds wherever it dominates, so
// two values that both reach a use are compared in the same iteration of their loop.

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

var _ = register(proof.Inductions, checkInductions)

func checkInductions(c *checker) {
	type exchange struct{ old, added, user ir.Value } // for any user if that is zero
	proved := map[exchange]bool{}
	firstLoads := map[ir.Value]bool{}
	var known aliases
	if slices.ContainsFunc(c.Facts, func(fact proof.Fact) bool { return fact.Claim == proof.Recurs }) {
		known.compute(c.Before, c.beforeGraph())
	}
	c.eachLoop(func(facts []proof.Fact) {
		l := c.countLoop(facts[0])
		l.explainAll(facts[0].Values)
		for v := ir.Value(facts[0].Numbers[0]); v < ir.Value(facts[0].Numbers[1]); v++ {
			switch op := c.After.Op(v); {
			case !c.isAdded(v):
				c.failValue(v, "the value is new")
			case op == ir.OpParam && l.opened[v]:
				l.values[v] = l.newCounter(v, l.enter, l.back)
			case op.IsPure():
				l.compute(v)
			}
		}
		for _, fact := range facts[1:] {
			if fact.Claim == proof.Retests {
				branch := c.Before.Terminator(l.back.from)
				l.checkRetest(fact.Values[0])
				proved[exchange{c.Before.Args(branch)[0], fact.Values[0], branch}] = true
				continue
			}
			old, added := fact.Values[0], fact.Values[1]
			if fact.Claim == proof.Recurs {
				firstLoads[l.checkRecurrence(&known, old, added, fact.Values[2])] = true
			} else if !l.equal(l.meaning(old), l.scalar(added)) {
				c.failValue(added, "it has the polynomial of %%v%d", old)
			}
			proved[exchange{old, added, 0}] = true
		}
	})
	c.checkOldCode(oldCodeRules{
		mayAdd: func(v ir.Value) bool {
			in := c.After.Inst(v)
			divisor, _ := c.After.IntValue(in.Args[1])
			return in.Op == ir.OpParam || firstLoads[v] || in.Op.IsPure() && (!in.Op.IsDivision() || divisor > 0)
		},
		mayExchange: func(old, added, user ir.Value) bool {
			return proved[exchange{old, added, 0}] || proved[exchange{old, added, user}] || c.onlyCopies(added, old) || c.stepsBack(added, old)
		},
	})
}

// onlyCopies reports whether param is a new parameter of a block with one edge, which passes it v.
func (c *checker) onlyCopies(param, v ir.Value) bool {
	if !c.isAdded(param) || c.After.Op(param) != ir.OpParam {
		return false
	}
	preds := c.after.preds(c.After.BlockOf(param))
	return len(preds) == 1 && preds[0].args(c.After)[c.After.Inst(param).Aux] == v
}

// stepsBack reports whether added is (v + n) - n, with no flags.
func (c *checker) stepsBack(added, v ir.Value) bool {
	sum := int64(0)
	for range 2 {
		in := c.After.Inst(added)
		n, constant := c.After.IntValue(in.Args[1])
		if in.Op != ir.OpAdd && in.Op != ir.OpPtrAdd || in.Flags != 0 || !constant {
			return false
		}
		added, sum = in.Args[0], sum+n
	}
	return added == v && sum == 0
}

// checkRetest checks a test that leaves the loop when a counter meets its value in the last
// iteration. It cannot meet it sooner, as multiplying by its step loses no bit of the count.
func (l *countedLoop) checkRetest(v ir.Value) {
	last, narrow := l.lastIteration(false)
	test, repeats := l.After.Inst(v), ir.NE
	if l.back.index != 0 {
		repeats = ir.EQ
	}
	if test.Op != ir.OpICmp || test.Flags != 0 || test.Pred() != repeats {
		l.failValue(v, "the new test repeats while two values differ")
	}
	counter := l.scalar(test.Args[0])
	step, constant := counter.sum.stride()
	_, defined := counter.sum.at(nil).constant()
	if counter.typ != ir.I64 || !constant || !defined || step&1 == 0 && (!narrow || int64(int32(step)) != step || step == 0) {
		l.failValue(v, "the new test is on a counter that starts at a constant and takes no value twice")
	}
	if !l.equal(lane{sum: counter.sum.at(last), typ: ir.I64}, l.scalar(test.Args[1])) {
		l.failValue(v, "the new bound is the counter's value in the last iteration")
	}
}

// oldCodeRules say how the blocks of Before may differ in After. A nil rule allows nothing.
type oldCodeRules struct {
	mayAdd, mayDrop func(ir.Value) bool
	mayExchange     func(old, added, user ir.Value) bool
	mayReroute      func(ir.Block) bool // a block that ends with a jump
}

// checkOldCode checks that After holds the code of Before, changed only as the rules allow.
func (c *checker) checkOldCode(rules oldCodeRules) {
	before, after := c.Before, c.After
	allows := func(rule func(ir.Value) bool, v ir.Value) bool { return rule != nil && rule(v) }
	same := func(user ir.Value, olds, news []ir.Value) {
		for i, old := range olds {
			if kept := old == news[i] && (!before.Op(old).IsConstant() || sameConstant(before, old, after, old)); !kept &&
				(rules.mayExchange == nil || !rules.mayExchange(old, news[i], user)) {
				c.failValue(user, "its operand %%v%d equals %%v%d", news[i], old)
			}
		}
	}
	for _, b := range c.beforeGraph().order {
		params := before.Params(b)
		if len(after.Params(b)) < len(params) || before.Blocks[b].Label != after.Blocks[b].Label {
			c.failBlock(b, "the block keeps its parameters and its label")
		}
		for i, param := range after.Params(b) {
			if i < len(params) && (param != params[i] || *after.Inst(param) != *before.Inst(param)) || i >= len(params) && (!c.isAdded(param) || !allows(rules.mayAdd, param)) {
				c.failBlock(b, "the block keeps its parameters")
			}
		}
		v := after.First(b)
		for old := before.First(b); old != 0; old = before.Next(old) {
			for c.isAdded(v) && allows(rules.mayAdd, v) {
				v = after.Next(v)
			}
			if v != old && allows(rules.mayDrop, old) {
				continue
			}
			x, y := *before.Inst(old), *after.Inst(v)
			if x.Args = y.Args; v != old || x != y || len(before.Args(old)) != len(after.Args(v)) {
				c.failValue(old, "the instruction stays as it is")
			}
			same(v, before.Args(v), after.Args(v))
			v = after.Next(v)
		}
		if rules.mayReroute != nil && rules.mayReroute(b) {
			continue
		}
		if !slices.EqualFunc(before.Succs(b), after.Succs(b), func(x, y ir.Edge) bool { return x.To == y.To }) {
			c.failBlock(b, "the block keeps its edges")
		}
		for i, edge := range before.Succs(b) {
			twin := after.Succs(b)[i]
			if edge.Case != 0 && !sameConstant(before, edge.Case, after, twin.Case) {
				c.failBlock(b, "the switch keeps its cases")
			}
			same(before.Terminator(b), before.List(edge.Args), after.List(twin.Args))
		}
	}
}
