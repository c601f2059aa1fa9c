package validate

// Shortcuts: the jump into a loop of one block now leads through new blocks.
//
//	guards   each goes on, or enters the old loop as the jump did
//	setup    jumps to the new loop
//	loop     does the work of `width` old iterations, until `done` = trips &^ (width-1) are over
//	finish   leaves as the old loop would if done = trips, and otherwise enters it at iteration done
//
// One pass of the new loop is compared with `width` passes of the old, as a window. With a width of
// zero there is only the guards and a finish, which does every iteration with at most one memset or
// memcpy. The old loop calls nothing, so whatever is undefined in any of its iterations is undefined
// from its start: its addresses and its test are not poison, and its accesses do not run all round
// the address space.

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

var _ = register(proof.Shortcuts, checkShortcuts)

type shortcutCheck struct {
	*countedLoop
	memory *window
	width  int64
	last   polynomial // the old loop's last iteration
	done   lane

	block    ir.Block // the new block that comes next
	nonEmpty bool     // a guard found that done is not zero
	above    [][2]polynomial
	sums     []*reductionCheck
}

func checkShortcuts(c *checker) {
	rerouted := map[ir.Block]bool{}
	var known aliases
	known.compute(c.Before, c.beforeGraph())
	c.eachLoop(func(facts []proof.Fact) {
		l := c.countLoop(facts[0])
		s := shortcutCheck{countedLoop: l, memory: newWindow(l.algebra, &known), width: facts[0].Numbers[0]}
		if l.back.from != l.header || c.After.Op(c.After.Terminator(l.enter.from)) != ir.OpJump || s.width < 0 || s.width > 256 || s.width&(s.width-1) != 0 {
			c.failBlock(l.header, "the loop is one block, entered by a jump, and the width is a small power of two")
		}
		rerouted[l.enter.from] = true
		s.advance(l.enter)
		defined := s.assume(facts[0].Values)
		s.explainAll(facts[0].Values)
		s.last, _ = s.lastIteration(true)
		s.done = lane{sum: s.last.plusInt(1), typ: ir.I64}
		if s.width == 0 {
			s.checkWholeLoop()
			return
		}
		s.done = s.apply(exprNode{op: ir.OpAnd, typ: ir.I64}, s.done, intLane(ir.I64, -s.width))
		s.readGuards(defined)
		s.checkNewLoop(facts[1:])
	})
	c.checkOldCode(oldCodeRules{mayReroute: func(b ir.Block) bool { return rerouted[b] }})
}

// advance follows an edge to a new block that has no parameters.
func (s *shortcutCheck) advance(e inEdge) {
	if s.block = e.edge(s.After).To; int(s.block) < len(s.Before.Blocks) || len(s.After.Params(s.block)) != 0 {
		s.failBlock(e.from, "the edge leads to a new block with no parameters")
	}
}

// runBlock visits the instructions of the current block, and returns its terminator.
func (s *shortcutCheck) runBlock(run func(ir.Value)) *ir.Inst {
	end := s.After.Terminator(s.block)
	for v := s.After.First(s.block); v != end; v = s.After.Next(v) {
		run(v)
	}
	return s.After.Inst(end)
}

// comparison returns the test that the current block branches on, or nil.
func (s *shortcutCheck) comparison() *ir.Inst {
	f := s.After
	if branch := f.Inst(f.Terminator(s.block)); branch.Op == ir.OpBranch && f.Op(branch.Args[0]) == ir.OpICmp && f.BlockOf(branch.Args[0]) == s.block {
		return f.Inst(branch.Args[0])
	}
	return nil
}

// guard returns the current block's test, if its failure enters the old loop from the start.
func (s *shortcutCheck) guard() *ir.Inst {
	test, failure := s.comparison(), inEdge{s.block, 1}
	if test == nil {
		return nil
	}
	if failure.edge(s.After).To != s.header || !slices.EqualFunc(s.enter.args(s.Before), failure.args(s.After), func(x, y ir.Value) bool {
		return x == y && (!s.Before.Op(x).IsConstant() || sameConstant(s.Before, x, s.After, y))
	}) {
		s.failBlock(s.block, "a guard that fails enters the old loop from its start")
	}
	return test
}

// assume reads the guards that find an old value equal to a constant. It returns the values that
// the loop's addresses are made of, none of which is poison.
func (s *shortcutCheck) assume(opened []ir.Value) map[ir.Value]bool {
	f, defined := s.Before, map[ir.Value]bool{}
	for v := f.First(s.header); v != 0; v = f.Next(v) {
		if f.Op(v) == ir.OpLoad || f.Op(v) == ir.OpStore {
			defined[f.Args(v)[0]] = true
		}
	}
	for _, v := range slices.Backward(opened) {
		switch {
		case !defined[v]:
		case f.Op(v) == ir.OpParam:
			defined[s.enter.args(f)[f.Inst(v).Aux]] = true
		default:
			for _, arg := range f.Args(v) {
				defined[arg] = true
			}
		}
	}
	for test := s.guard(); test != nil && test.Pred() == ir.EQ; test = s.guard() {
		v := test.Args[0]
		n, constant := s.After.IntValue(test.Args[1])
		if !constant || !defined[v] || !f.Type(v).IsInt() {
			s.failBlock(s.block, "a guard compares a part of an address with a constant")
		}
		s.runBlock(s.mustCompute)
		s.values[v] = []lane{intLane(f.Type(v), n)}
		s.advance(inEdge{s.block, 0})
	}
	return defined
}

// readGuards reads the guards that done is not zero, and that one invariant is above another.
func (s *shortcutCheck) readGuards(defined map[ir.Value]bool) {
	neverPoison := func(atom expr) bool {
		n := s.nodes[atom]
		if n.op == ir.OpPtrToInt {
			n = s.nodes[n.args[0]]
		}
		return s.last.mentions(atom) || n.op == ir.OpConst || n.op == ir.OpParam && defined[ir.Value(n.number)]
	}
	for test := s.guard(); test != nil; test = s.guard() {
		s.runBlock(s.mustCompute)
		x, y := s.scalar(test.Args[0]), s.scalar(test.Args[1])
		switch {
		case test.Pred() == ir.NE && s.equal(x, s.done) && len(y.sum) == 0:
			s.nonEmpty = true
		case test.Pred() == ir.UGT && x.typ == ir.I64 && x.sum.allAtoms(neverPoison) && y.sum.allAtoms(neverPoison):
			s.above = append(s.above, [2]polynomial{x.sum, y.sum})
		default:
			s.failBlock(s.block, "a guard tests the number of trips, or the distance between accesses")
		}
		s.advance(inEdge{s.block, 0})
	}
	s.memory.findGaps = s.findGaps
}

// findGaps uses the guards on the difference d + stride*k of two addresses, where k is the first old
// iteration of a window and so at most last - (width-1). If -(d + low) is above stride*last + slack,
// then it is none of the numbers stride*k + c - low for c from low to low + slack + stride*(width-1).
func (s *shortcutCheck) findGaps(difference polynomial) (gaps []gap) {
	for _, sign := range []int64{1, -1} {
		signed := difference.scaled(sign)
		perWindow, constant := signed.stride()
		if !constant || perWindow < 0 || perWindow%s.width != 0 || !isModest(perWindow) {
			continue
		}
		stride := perWindow / s.width
		for _, guard := range s.above {
			low, lowKnown := guard[0].plus(signed.at(nil), 1).scaled(-1).constant()
			slack, slackKnown := guard[1].plus(s.last, -stride).constant()
			if lowKnown && slackKnown && isModest(low) && isModest(slack) && slack >= 0 {
				high := low + slack + stride*(s.width-1)
				gaps = append(gaps, gap{min(sign*low, sign*high), max(sign*low, sign*high)})
			}
		}
	}
	return gaps
}

// runOldLoop runs some iterations of the old loop, from the one whose number is first.
func (s *shortcutCheck) runOldLoop(first polynomial, count int64) {
	f, params := s.Before, s.Before.Params(s.header)
	for i := range count {
		nexts := make([][]lane, len(params))
		for j, param := range params {
			switch {
			case s.opened[param]:
				nexts[j] = []lane{s.oldCounter(param, first.plusInt(i))}
			case i == 0:
				nexts[j] = s.lanes(param)
			default:
				nexts[j] = s.lanes(s.back.args(f)[j])
			}
		}
		for j, param := range params {
			s.values[param] = nexts[j]
		}
		for v := f.First(s.header); v != f.Terminator(s.header); v = f.Next(v) {
			if !s.memory.runOld(v) {
				s.failValue(v, "the old loop only computes, loads and stores")
			}
		}
	}
	s.memory.rewind()
}

func (s *shortcutCheck) checkNewLoop(facts []proof.Fact) {
	f, enter := s.After, inEdge{s.block, 0}
	back := inEdge{enter.edge(f).To, 0}
	if !s.nonEmpty || f.Op(f.Terminator(enter.from)) != ir.OpJump || int(back.from) < len(s.Before.Blocks) || back.edge(f).To != back.from {
		s.failBlock(s.block, "a new loop of one block follows, and a guard has found that it runs at least once")
	}
	s.readCarried(facts, back.from)
	s.runOldLoop(atomPolynomial(iteration).scaled(s.width), s.width)
	s.checkHeldApart()
	s.runBlock(s.runSetup)

	s.block = back.from
	for _, param := range f.Params(s.block) {
		if s.opened[param] {
			s.values[param] = s.newCounter(param, enter, back)
		}
	}
	s.runBlock(s.memory.runNew)
	s.memory.checkAllStored()
	s.checkCarried(facts, enter, back)
	counted := lane{sum: atomPolynomial(iteration).plusInt(1).scaled(s.width), typ: ir.I64}
	if test := s.comparison(); test == nil || test.Pred() != ir.NE || !s.equal(s.scalar(test.Args[0]), counted) || !s.equal(s.scalar(test.Args[1]), s.done) {
		s.failBlock(s.block, "the new loop repeats until it has done its share of the iterations")
	}

	s.advance(inEdge{s.block, 1})
	s.runBlock(s.runFinish)
	for _, at := range s.memory.touched {
		if at.held != nil {
			s.failValue(at.storer, "a held location is stored after the new loop")
		}
	}
	trips := lane{sum: s.last.plusInt(1), typ: ir.I64}
	if test := s.comparison(); test == nil || test.Pred() != ir.EQ || !s.equal(s.scalar(test.Args[0]), s.done) || !s.equal(s.scalar(test.Args[1]), trips) {
		s.failBlock(s.block, "the old loop is skipped only if no iteration is left")
	}
	s.checkLeaving(0, inEdge{s.header, 1 - s.back.index})
	s.checkLeaving(1, s.back)
}

// runSetup runs an instruction before the new loop, which may load what the loop does not change.
func (s *shortcutCheck) runSetup(v ir.Value) {
	if s.After.Op(v) != ir.OpLoad {
		s.mustCompute(v)
		return
	}
	var lanes []lane
	for _, at := range s.memory.lanesOf(v) {
		for _, store := range s.memory.stores {
			if !s.memory.disjoint(at, at.loader, store.at) {
				s.failValue(v, "no store in the loop overlaps a load before it")
			}
		}
		lanes = append(lanes, s.memory.loaded(at, 0))
	}
	s.values[v] = lanes
}

// runFinish runs an instruction after the new loop, which may store to a held location.
func (s *shortcutCheck) runFinish(v ir.Value) {
	if s.After.Op(v) != ir.OpStore {
		s.mustCompute(v)
		return
	}
	at := s.memory.lanesOf(v)[0]
	if at.held == nil || !s.endsAs(*at.held, s.Before.Args(at.storer)[1], s.scalar(s.After.Args(v)[1])) {
		s.failValue(v, "it stores the last content of a held location")
	}
	at.held = nil
}

// checkLeaving checks that an edge of the current block does what the old edge does after `done` iterations.
func (s *shortcutCheck) checkLeaving(index uint32, old inEdge) {
	edge := inEdge{s.block, index}
	if edge.edge(s.After).To != old.edge(s.Before).To {
		s.failBlock(s.block, "edge %d leads where the old loop's does", index)
	}
	for i, v := range old.args(s.Before) {
		arg := edge.args(s.After)[i]
		if (arg != v || s.Before.Op(v).IsConstant() && !sameConstant(s.Before, v, s.After, v)) && !s.endsAs(s.scalar(v), v, s.scalar(arg)) {
			s.failBlock(s.block, "edge %d passes the last value of %%v%d", index, v)
		}
	}
}

// endsAs reports whether got equals want, which is what v is at the end of the last window.
func (s *shortcutCheck) endsAs(want lane, v ir.Value, got lane) bool {
	if s.equal(want, got) {
		return true
	}
	if meaning, opened := s.meanings[v]; opened && s.equal(want, s.meaning(v)) {
		meaning.sum = meaning.sum.at(s.done.sum.plusInt(-1))
		return s.equal(meaning, got)
	}
	return slices.ContainsFunc(s.sums, func(r *reductionCheck) bool { return r.totals(want, got) })
}

// checkWholeLoop checks a finish that stands for all the iterations.
func (s *shortcutCheck) checkWholeLoop() {
	s.runOldLoop(atomPolynomial(iteration), 1)
	if s.runBlock(func(v ir.Value) {
		if op := s.After.Op(v); op == ir.OpMemset || op == ir.OpMemcpy {
			s.checkBulkStore(v)
		} else {
			s.mustCompute(v)
		}
	}).Op != ir.OpJump {
		s.failBlock(s.block, "the finish ends with a jump")
	}
	s.memory.checkAllStored()
	s.checkLeaving(0, inEdge{s.header, 1 - s.back.index})
}

func (s *shortcutCheck) checkBulkStore(v ir.Value) {
	in, stores := s.After.Inst(v), s.memory.stores
	if len(stores) != 1 || stores[0].done || in.Flags != 0 || in.Mode != 0 || in.Aux != 0 {
		s.failValue(v, "a plain memset or memcpy stands for the loop's only store")
	}
	to, value := stores[0].at, stores[0].value
	stride, constant := to.address.sum.stride()
	lowest := func(at *spot) lane {
		if stride < 0 {
			return lane{sum: at.address.sum.at(s.last), typ: ir.Ptr}
		}
		return lane{sum: at.address.sum.at(nil), typ: ir.Ptr}
	}
	if !constant || max(stride, -stride) != to.size || int64(to.typ.Bits()) != 8*to.size || !s.equal(s.scalar(in.Args[0]), lowest(to)) ||
		!s.equal(s.scalar(in.Args[2]), lane{sum: s.done.sum.scaled(to.size), typ: ir.I64}) {
		s.failValue(v, "it writes the bytes that the loop writes")
	}
	source := s.scalar(in.Args[1])
	if in.Op == ir.OpMemset {
		stored, fill := s.nodes[s.name(value)], s.nodes[s.name(source)]
		stores[0].done = s.equal(value, source) || stored.op == ir.OpConst && fill.op == ir.OpConst && stored.number == fill.number*0x0101010101010101&to.typ.Mask()
	} else {
		stores[0].done = slices.ContainsFunc(s.memory.touched, func(from *spot) bool {
			step, constant := from.address.sum.stride()
			return s.equal(value, s.memory.loaded(from, 0)) && constant && step == stride && s.equal(source, lowest(from)) && s.memory.aliases.independent(from.loader, to.storer)
		})
	}
}
