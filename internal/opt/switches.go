package opt

// Switches. A chain of equality tests of one value becomes a switch. A switch loses the cases that
// do what its default does, and with one case left becomes a branch.

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

const (
	minSwitchCases = 3
	maxChainLinks  = 64
)

// An equalityTest is a terminator seen as a switch: its default edge, then an edge for each case.
type equalityTest struct {
	subject ir.Value
	edges   []ir.Edge
}

// asEqualityTest appends the edges of b to into.
func asEqualityTest(f *ir.Func, b ir.Block, into []ir.Edge) equalityTest {
	last := f.Inst(f.Terminator(b))
	if last.Op == ir.OpSwitch && f.Type(last.Args[0]).IsWord() {
		return equalityTest{last.Args[0], append(into, f.Succs(b)...)}
	}
	if last.Op != ir.OpBranch {
		return equalityTest{}
	}
	compare := f.Inst(last.Args[0])
	if t := f.Type(compare.Args[0]); compare.Op != ir.OpICmp || !compare.Pred().IsEquality() || f.Op(compare.Args[1]) != ir.OpConst || !t.IsInt() || !t.IsWord() {
		return equalityTest{}
	}
	equal, unequal := f.Succs(b)[0], f.Succs(b)[1]
	if compare.Pred() == ir.NE {
		equal, unequal = unequal, equal
	}
	equal.Case = compare.Args[1]
	return equalityTest{compare.Args[0], append(into, unequal, equal)}
}

func (o *optimiser) formSwitches() {
	changed := false
	for _, b := range o.graph().Order {
		if o.formSwitch(b) {
			o.noteBlocks(proof.Decides, b)
			changed = true
		}
	}
	if changed {
		o.commitDecisions()
	}
}

func (o *optimiser) commitDecisions() {
	o.commit(proof.Decisions, keepNothing)
	o.pruneBlocks()
}

func (o *optimiser) formSwitch(head ir.Block) bool {
	f, test := o.f, asEqualityTest(o.f, head, o.cases[:0])
	if test.subject == 0 {
		return false
	}
	var buffer [maxChainLinks]ir.Block
	links, isSwitch := buffer[:0], f.Op(f.Terminator(head)) == ir.OpSwitch
	for from := head; len(links) < maxChainLinks && (isSwitch || !isPredictable(f.Succs(head))); {
		link, n := test.edges[0].To, len(test.edges)
		next := asEqualityTest(f, link, test.edges)
		if next.subject != test.subject || !o.isPrivateTo(from, link) || speculationCost(f, arm{block: link}, arm{}, flattening{}) > 1 ||
			len(next.edges) > maxSearchedCases || slices.ContainsFunc(next.edges[n+1:], func(edge ir.Edge) bool { return hasCase(test.edges, edge.Case) }) {
			break
		}
		next.edges[0] = next.edges[n]
		test.edges, links, from = slices.Delete(next.edges, n, n+1), append(links, link), link
	}
	o.cases = test.edges
	count, otherwise := len(test.edges), test.edges[0]
	cases := slices.DeleteFunc(test.edges[1:], func(edge ir.Edge) bool { return sameDestination(f, edge, otherwise) })
	if isSwitch && len(links) == 0 && len(cases) == count-1 && len(cases) != 1 || !isSwitch && len(cases) < minSwitchCases {
		return false
	}
	edges := test.edges[:1+len(cases)]
	for _, link := range links {
		absorb(f, head, link)
		for i := range edges {
			edges[i].Weight = 0
		}
	}
	last := ir.Inst{Op: ir.OpSwitch, Args: [3]ir.Value{test.subject}}
	if len(cases) == 1 {
		build := f.BuildBefore(f.Terminator(head))
		last = ir.Inst{Op: ir.OpBranch, Args: [3]ir.Value{build.Compare(ir.EQ, test.subject, cases[0].Case)}}
		cases[0].Case = 0
		slices.Reverse(edges)
	}
	*f.Inst(f.Terminator(head)) = last
	f.SetSuccs(head, edges...)
	return true
}

func hasCase(edges []ir.Edge, constant ir.Value) bool {
	return slices.ContainsFunc(edges, func(edge ir.Edge) bool { return edge.Case == constant })
}
