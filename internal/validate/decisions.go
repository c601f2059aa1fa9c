package validate

// proof.Decisions. At each named head, Before starts a tree of tests through blocks that After has
// removed, and After starts one through new blocks. Both only load, compute and then store, and all
// else is unchanged. Every path of the old tree gives some values constants and rules constants out
// for others. Under those assumptions the new tree must take one path, load no more, make the same stores, and leave
// for the same block with the same arguments.

import (
	"encoding/binary"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

var _ = register(proof.Decisions, func(c *checker) { c.inLockstep(checkDecisions) })

const (
	maxTreeDepth       = 256
	maxExpressionDepth = 12
	maxCaseRange       = 1 << 12
)

// A caseOf is a value with a constant.
type caseOf struct {
	value ir.Value
	bits  uint64
}

// accesses are the loads and then the stores of some straight-line code.
type accesses struct{ loads, stores []ir.Value }

// add reports whether v is a plain access that keeps that order.
func (a *accesses) add(f *ir.Func, v ir.Value) bool {
	switch in := f.Inst(v); {
	case in.Op == ir.OpLoad && in.Flags == 0 && len(a.stores) == 0:
		a.loads = append(a.loads, v)
	case in.Op == ir.OpStore && in.Flags == 0:
		a.stores = append(a.stores, v)
	default:
		return false
	}
	return true
}

// A decision is one head's two trees, and the assumptions of the old path that is being followed.
type decision struct {
	lockstep
	head     ir.Block
	known    map[ir.Value]uint64
	excluded map[caseOf]int
	old, now accesses           // of the old path so far, and of the new head
	newCases map[uint64]ir.Edge // of the head's new switch
	ruledOut int                // the number of those that are excluded for its operand
}

func checkDecisions(l lockstep) {
	old, f, heads := l.Before, l.After, map[ir.Block]*proof.Fact{}
	l.factsOf(proof.Decides, func(fact *proof.Fact) { heads[fact.Blocks[0]] = fact })
	for _, b := range l.beforeGraph().order {
		if f.Blocks[b].Removed {
			continue
		}
		l.requireParams(b, b)
		x := f.First(b)
		for v := old.First(b); v != old.Terminator(b); v = old.Next(v) {
			x = l.requireKept(v, x)
		}
		if heads[b] == nil {
			l.requireKept(old.Terminator(b), x)
			l.requireEdges(b, b, sameBlock)
		} else {
			d := decision{lockstep: l, head: b, known: map[ir.Value]uint64{}, excluded: map[caseOf]int{}}
			d.check(x, heads[b].Numbers)
		}
	}
}

func (d *decision) check(first ir.Value, caseRange []int64) {
	f := d.After
	d.now = d.addedWork(first)
	if last := f.Inst(f.Terminator(d.head)); last.Op == ir.OpSwitch && f.Type(last.Args[0]).IsWord() {
		d.newCases = map[uint64]ir.Edge{}
		for _, edge := range slices.Backward(f.Succs(d.head)[1:]) {
			d.newCases[f.Inst(edge.Case).Bits()] = edge
		}
	}
	if len(caseRange) > 0 {
		subject := d.Before.Inst(d.Before.Terminator(d.head)).Args[0]
		if d.Before.Op(d.Before.Terminator(d.head)) != ir.OpSwitch || !f.Type(subject).IsWord() {
			d.failBlock(d.head, "it ended in a switch on a word")
		}
		for i := range min(caseRange[1], maxCaseRange) {
			c := caseOf{subject, uint64(caseRange[0]+i) & f.Type(subject).Mask()}
			d.given(c, func() { d.follow(d.head, 0) })
			d.exclude(c, 1)
		}
	}
	d.follow(d.head, 0)
}

// addedWork checks the instructions from x to its block's terminator, and returns the accesses.
func (d *decision) addedWork(x ir.Value) (found accesses) {
	f := d.After
	for ; !f.Op(x).IsTerminator(); x = f.Next(x) {
		if !found.add(f, x) && !rules.IsSpeculatable(f, x) && f.Op(x) != ir.OpFreeze {
			d.failValue(x, "it may run on any path")
		}
		if !d.isNew(x) {
			d.requireAs(*d.Before.Inst(x), x, x)
			if home := d.Before.BlockOf(x); !f.Blocks[home].Removed || !d.before.dominates(d.head, home) {
				d.failValue(x, "it comes from the tree")
			}
		}
	}
	return found
}

func (d *decision) given(c caseOf, then func()) {
	if bits, known := d.known[c.value]; known && bits == c.bits {
		then()
	} else if !known && d.excluded[c] == 0 {
		d.known[c.value] = c.bits
		then()
		delete(d.known, c.value)
	}
}

// exclude rules a constant out, or with a count of -1 takes that back.
func (d *decision) exclude(c caseOf, count int) {
	_, isCase := d.newCases[c.bits]
	was := d.excluded[c]
	if d.excluded[c] += count; isCase && (was == 0 || was+count == 0) && c.value == d.After.Inst(d.After.Terminator(d.head)).Args[0] {
		d.ruledOut += count
	}
}

// unless runs then with all of cases ruled out.
func (d *decision) unless(cases []caseOf, then func()) {
	if slices.ContainsFunc(cases, func(c caseOf) bool { bits, known := d.known[c.value]; return known && bits == c.bits }) {
		return
	}
	for _, c := range cases {
		d.exclude(c, 1)
	}
	then()
	for _, c := range cases {
		d.exclude(c, -1)
	}
}

// follow tries each way on from the terminator of b in Before.
func (d *decision) follow(b ir.Block, depth int) {
	old, edges := d.Before, d.Before.Succs(b)
	take := func(i int) func() { return func() { d.enter(edges[i], depth+1) } }
	switch last := old.Inst(old.Terminator(b)); {
	case last.Op == ir.OpJump:
		take(0)()
	case last.Op == ir.OpSwitch && old.Type(last.Args[0]).IsWord():
		var cases []caseOf
		for i, edge := range edges[1:] {
			cases = append(cases, caseOf{last.Args[0], old.Inst(edge.Case).Bits()})
			d.given(cases[i], take(i+1))
		}
		d.unless(cases, take(0))
	case last.Op == ir.OpBranch:
		test := old.Inst(last.Args[0])
		c := caseOf{test.Args[0], old.Inst(test.Args[1]).Bits()}
		for i := range edges {
			d.given(caseOf{last.Args[0], uint64(1 - i)}, func() {
				switch {
				case test.Op != ir.OpICmp || !test.Pred().IsEquality() || old.Op(test.Args[1]) != ir.OpConst || !old.Type(c.value).IsWord():
					take(i)()
				case (test.Pred() == ir.EQ) == (i == 0):
					d.given(c, take(i))
				default:
					d.unless([]caseOf{c}, take(i))
				}
			})
		}
	default:
		d.failBlock(b, "a block of the tree ends in a jump, a branch or a switch")
	}
}

// enter goes along an edge of Before, further into the tree or out of it.
func (d *decision) enter(edge ir.Edge, depth int) {
	old, soFar := d.Before, d.old
	if !d.After.Blocks[edge.To].Removed {
		d.compareExits(edge)
		return
	}
	if depth > maxTreeDepth || len(d.before.preds(edge.To)) != 1 || len(old.Params(edge.To)) > 0 {
		d.failBlock(edge.To, "a removed block has one predecessor and no parameters")
	}
	for v := old.First(edge.To); v != old.Terminator(edge.To); v = old.Next(v) {
		if !d.old.add(old, v) && !old.Op(v).IsPure() && !rules.IsSpeculatable(old, v) {
			d.failValue(v, "a removed block only loads, computes and stores")
		}
	}
	d.follow(edge.To, depth)
	d.old = soFar
}

func (d *decision) compareExits(exit ir.Edge) {
	old, f := d.Before, d.After
	edge := d.newEdge(d.head)
	if int(edge.To) >= len(old.Blocks) && len(f.Params(edge.To)) == 0 && f.Op(f.Terminator(edge.To)) == ir.OpJump {
		if work := d.addedWork(f.First(edge.To)); len(work.stores) > 0 ||
			slices.ContainsFunc(work.loads, func(x ir.Value) bool { _, _, found := d.tableEntry(x, maxExpressionDepth); return !found }) {
			d.failBlock(edge.To, "a new block only computes, and reads within tables")
		}
		edge = f.Succs(edge.To)[0]
	}
	if edge.To != exit.To || !slices.EqualFunc(old.List(exit.Args), f.List(edge.Args), d.equal) {
		d.failBlock(d.head, "where the old code went to ^bb%d, the new one does, with the same arguments", exit.To)
	}
	for _, x := range d.now.loads {
		if !slices.ContainsFunc(d.old.loads, func(v ir.Value) bool {
			return old.Type(v) == f.Type(x) && old.Inst(v).Mode >= f.Inst(x).Mode && d.equal(old.Inst(v).Args[0], f.Inst(x).Args[0])
		}) {
			d.failValue(x, "the old code loads the same on the way to ^bb%d", exit.To)
		}
	}
	if !slices.EqualFunc(d.old.stores, d.now.stores, func(v, x ir.Value) bool {
		a, b := old.Inst(v), f.Inst(x)
		return b.Mode <= a.Mode && (b.Aux == 0 || b.Aux == a.Aux) && slices.EqualFunc(old.Args(v), f.Args(x), d.equal)
	}) {
		d.failBlock(d.head, "on the way to ^bb%d both sides make the same stores", exit.To)
	}
}

// newEdge returns the edge that After takes from b.
func (d *decision) newEdge(b ir.Block) ir.Edge {
	f, last := d.After, d.After.Inst(d.After.Terminator(b))
	if last.Op == ir.OpJump {
		return f.Succs(b)[0]
	}
	bits, known := d.constantOf(last.Args[0], maxExpressionDepth)
	edge, isCase := d.newCases[bits]
	switch {
	case last.Op == ir.OpBranch && known:
		return f.Succs(b)[1-bits]
	case known && isCase:
		return edge
	case d.newCases == nil || !known && d.ruledOut < len(d.newCases):
		d.failBlock(b, "the tests of the old code decide its way on")
	}
	return f.Succs(b)[0]
}

// chosen looks through the selects of After whose condition is known.
func (d *decision) chosen(x ir.Value, depth int) ir.Value {
	for in := d.After.Inst(x); in.Op == ir.OpSelect && d.isNew(x); in = d.After.Inst(x) {
		bits, known := d.constantOf(in.Args[0], depth)
		if !known {
			break
		}
		x = in.Args[2-bits]
	}
	return x
}

// constantOf evaluates a value of After, if it is a word that the assumptions fix and is not poison.
func (d *decision) constantOf(x ir.Value, depth int) (uint64, bool) {
	if depth == 0 {
		return 0, false
	}
	x = d.chosen(x, depth-1)
	f, in := d.After, d.After.Inst(x)
	if bits, known := d.known[x]; known || !in.Type.IsWord() {
		return bits, known
	}
	if in.Op == ir.OpConst {
		return in.Bits(), true
	}
	if bits, symbol, found := d.tableEntry(x, depth-1); found {
		return bits, symbol == 0
	}
	if !d.isNew(x) || in.Flags != 0 || !rules.HasTransfer(in.Op) || !f.Type(in.Args[0]).IsWord() {
		return 0, false
	}
	if in.Op == ir.OpICmp && d.surelyFails(in) {
		return 0, true
	}
	var args [3]rules.Bounds
	for i, arg := range f.Args(x) {
		bits, known := d.constantOf(arg, depth-1)
		if !known || i == 1 && in.Op >= ir.OpShl && in.Op <= ir.OpAShr && bits >= uint64(in.Type.Bits()) {
			return 0, false
		}
		args[i] = rules.Exactly(f.Type(arg), bits)
	}
	result := rules.Transfer(in, f.Type(in.Args[0]), &args)
	return result.Low, result.IsExact()
}

// tableEntry returns the bits or the address that x reads, if it loads a known place of a constant global.
func (d *decision) tableEntry(x ir.Value, depth int) (bits uint64, symbol ir.Symbol, found bool) {
	f, in := d.After, d.After.Inst(x)
	if in.Op != ir.OpLoad || in.Mode != 0 || in.Aux != 0 || f.Op(in.Args[0]) != ir.OpPtrAdd {
		return 0, 0, false
	}
	address, size := f.Inst(in.Args[0]), f.Module.StoreSize(in.Type)
	offset, known := d.constantOf(address.Args[1], depth)
	if !known || address.Flags != 0 || f.Op(address.Args[0]) != ir.OpSymbol || size > 8 || int(8*size) != in.Type.Bits() {
		return 0, 0, false
	}
	table, start := f.Module.Symbol(ir.Symbol(f.Inst(address.Args[0]).Aux)), int64(offset)
	if !table.Is(ir.Constant) || !table.Linkage.IsLocal() || start < 0 || start > f.Module.SizeOf(table.Type)-size {
		return 0, 0, false
	}
	var word [8]byte
	copy(word[:size], table.Data.Bytes[min(start, int64(len(table.Data.Bytes))):])
	for _, ref := range table.Data.Refs {
		if ref.Offset < start+size && start < ref.Offset+int64(ref.Size) {
			return 0, ref.Symbol, ref == ir.DataRef{Offset: start, Symbol: ref.Symbol, Size: 8} && in.Type == ir.Ptr
		}
	}
	return binary.LittleEndian.Uint64(word[:]), 0, true
}

// surelyFails reports whether a comparison is `x == c` or `x + c < n`, and every x that meets it is ruled out.
func (d *decision) surelyFails(test *ir.Inst) bool {
	f := d.After
	limit, sum := f.Inst(test.Args[1]), f.Inst(test.Args[0])
	switch {
	case limit.Op != ir.OpConst:
		return false
	case test.Pred() == ir.EQ:
		return d.excluded[caseOf{test.Args[0], limit.Bits()}] > 0
	case test.Pred() != ir.ULT || sum.Op != ir.OpAdd || sum.Flags != 0 || f.Op(sum.Args[1]) != ir.OpConst:
		return false
	}
	if _, known := d.known[sum.Args[0]]; known || limit.Bits() == 0 {
		return false
	}
	for i := range limit.Bits() {
		if d.excluded[caseOf{sum.Args[0], (i - f.Inst(sum.Args[1]).Bits()) & sum.Type.Mask()}] == 0 {
			return false
		}
	}
	return true
}

// equal reports whether x of After has the value v of Before on the current path.
func (d *decision) equal(v, x ir.Value) bool {
	in := d.Before.Inst(v)
	if bits, symbol, found := d.tableEntry(x, maxExpressionDepth); found && d.isNew(x) {
		return in.Type == d.After.Type(x) && (in.Op == ir.OpConst && symbol == 0 && in.Bits() == bits || in.Op == ir.OpSymbol && ir.Symbol(in.Aux) == symbol)
	}
	if in.Op == ir.OpConst && in.Type.IsWord() {
		bits, known := d.constantOf(x, maxExpressionDepth)
		return known && bits == in.Bits() && in.Type == d.After.Type(x)
	}
	return d.sameExpression(v, d.chosen(x, maxExpressionDepth), maxExpressionDepth)
}

func (d *decision) sameExpression(v, x ir.Value, depth int) bool {
	in := d.Before.Inst(v)
	return d.stands(v, x) || depth > 0 && in.Op.IsPure() && in.Op != ir.OpFreeze && sameOperation(*in, *d.After.Inst(x)) &&
		slices.EqualFunc(d.Before.Args(v), d.After.Args(x), func(v, x ir.Value) bool { return d.sameExpression(v, x, depth-1) })
}
