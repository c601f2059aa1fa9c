package opt

// Switches. A chain of equality tests of one value becomes a switch. A switch loses the cases that
// do what its default does, and with one case left becomes a branch. A switch that only chooses
// constants becomes arithmetic, or a look-up in a table.

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

const (
	minSwitchCases = 3
	maxChainLinks  = 64
	maxTableRange  = 64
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

// A caseTable is the constants that a switch passes to one block, by parameter and then by case.
type caseTable struct {
	low     int64
	count   int
	to      ir.Block
	columns [][]ir.Value
}

// tabulateSwitches replaces each switch that only chooses constants with a range test and a computation.
func (o *optimiser) tabulateSwitches() {
	f, changed := o.f, false
	for _, b := range o.graph().Order {
		if f.Op(f.Terminator(b)) != ir.OpSwitch {
			continue
		}
		if table, ok := tableOf(f, b); ok && !slices.ContainsFunc(table.columns, func(column []ir.Value) bool { return !isComputable(f, column) }) {
			o.tabulate(b, table)
			changed = true
		}
	}
	if changed {
		o.commitDecisions()
	}
}

func tableOf(f *ir.Func, b ir.Block) (table caseTable, ok bool) {
	otherwise, cases := f.Succs(b)[0], f.Succs(b)[1:]
	if t := f.Type(f.Inst(f.Terminator(b)).Args[0]); len(cases) < minSwitchCases || !t.IsWord() || t.Bits() < 8 {
		return table, false
	}
	low, high := f.Inst(cases[0].Case).Int(), f.Inst(cases[0].Case).Int()
	for _, edge := range cases {
		if edge.To != cases[0].To {
			return table, false
		}
		low, high = min(low, f.Inst(edge.Case).Int()), max(high, f.Inst(edge.Case).Int())
	}
	table = caseTable{low: low, count: int(high-low) + 1, to: cases[0].To}
	if uint64(high-low) >= maxTableRange || len(f.Params(table.to)) == 0 || table.count > len(cases) && otherwise.To != table.to {
		return table, false
	}
	for i := range f.Params(table.to) {
		column := make([]ir.Value, table.count)
		if table.count > len(cases) {
			column = slices.Repeat(f.List(otherwise.Args)[i:i+1], table.count)
		}
		for _, edge := range cases {
			column[f.Inst(edge.Case).Int()-low] = f.List(edge.Args)[i]
		}
		table.columns = append(table.columns, column)
	}
	return table, true
}

func isUniform(column []ir.Value) bool {
	return !slices.ContainsFunc(column, func(v ir.Value) bool { return v != column[0] })
}

func isComputable(f *ir.Func, column []ir.Value) bool {
	if isUniform(column) {
		return true
	}
	if t := f.Type(column[0]); !t.IsInt() || !t.IsWord() || slices.ContainsFunc(column, func(v ir.Value) bool { return f.Op(v) != ir.OpConst }) {
		return false
	}
	_, linear := slopeOf(f, column)
	return linear || len(column)*entryBits(f, column) <= 64
}

func slopeOf(f *ir.Func, column []ir.Value) (slope uint64, linear bool) {
	first := f.Inst(column[0])
	slope = f.Inst(column[1]).Bits() - first.Bits()
	for i, v := range column {
		if (first.Bits()+uint64(i)*slope)&first.Type.Mask() != f.Inst(v).Bits() {
			return 0, false
		}
	}
	return slope, first.Type.Bits() >= 8
}

// entryBits returns the power of two of bits that holds any constant of the column.
func entryBits(f *ir.Func, column []ir.Value) int {
	width := 1
	for _, v := range column {
		for width < 64 && f.Inst(v).Bits()>>width != 0 {
			width *= 2
		}
	}
	return width
}

func (o *optimiser) tabulate(head ir.Block, table caseTable) {
	f := o.f
	build, otherwise := f.BuildBefore(f.Terminator(head)), f.Succs(head)[0]
	index := build.BinaryInt(ir.OpAdd, f.Inst(build.Before).Args[0], -table.low)
	inRange := build.Compare(ir.ULT, index, f.ConstInt(f.Type(index), int64(table.count)))
	*f.Inst(build.Before) = ir.Inst{Op: ir.OpBranch, Args: [3]ir.Value{inRange}}
	build = f.BuildAtEnd(f.NewBlock(), build.At)
	var args []ir.Value
	for _, column := range table.columns {
		args = append(args, computeColumn(&build, column, index))
	}
	build.Jump(table.to, args...)
	f.SetSuccs(head, ir.Edge{To: build.Block}, ir.Edge{To: otherwise.To, Args: otherwise.Args})
	if o.proving {
		o.noteFact(proof.Fact{Claim: proof.Decides, Blocks: []ir.Block{head}, Numbers: []int64{table.low, int64(table.count)}})
	}
}

func computeColumn(build *ir.Builder, column []ir.Value, index ir.Value) ir.Value {
	t := build.Type(column[0])
	if isUniform(column) {
		return column[0]
	}
	if slope, linear := slopeOf(build.Func, column); linear {
		return build.Binary(ir.OpAdd, build.Binary(ir.OpMul, build.Resize(ir.OpZExt, t, index), build.Const(t, slope)), column[0])
	}
	width, packed := entryBits(build.Func, column), uint64(0)
	for i, v := range column {
		packed |= build.Inst(v).Bits() << (i * width)
	}
	shift := build.BinaryInt(ir.OpMul, build.Resize(ir.OpZExt, ir.I64, index), int64(width))
	entry := build.BinaryInt(ir.OpAnd, build.Binary(ir.OpLShr, build.Const(ir.I64, packed), shift), 1<<width-1)
	return build.Resize(ir.OpZExt, t, entry)
}
