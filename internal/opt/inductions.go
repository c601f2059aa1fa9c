package opt

// The inductions pass rebuilds the counters of innermost loops to suit x86 addressing.
//
// Values with the same step, whose starts differ by a constant, form a family. A family needs a
// counter of its own if the loop uses it as a number. Otherwise it is written as an invariant base
// plus 1, 2, 4 or 8 times an index that several families share, which an address gets for free. New
// counters have 64 bits, so extensions disappear. An exit test whose counter has no other use moves
// to an index. The old counters are left for the dead-code sweep.
//
// All loops are planned before any is changed, and operands are exchanged last, so that every plan
// and all the evidence speak of the function as it was.

import (
	"cmp"
	"slices"

	"mlirc/internal/affine"
	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

// maxAffineLoop bounds the instructions of a loop that is analysed.
const maxAffineLoop = 600

type family struct {
	start, step affine.Poly // start has the constant of the family's first member
	typ         ir.Type     // a pointer or i64
	old         []ir.Value  // the loop's counters in the family
	uses        []familyUse
	numeric     bool // the loop uses it other than as an address

	index     *family // what it is computed from; nil if it is a counter
	scale     int64
	followers int // families that have it as their index

	base, counter, next ir.Value
}

type familyUse struct {
	user, value ir.Value
	afterStep   bool // the counters have been advanced by then
}

type inductionPlan struct {
	*affine.Loop
	families []*family
	anchor   ir.Value // counters advance just before it
	trips    affine.Trips
	tested   *family // the counter that takes over the exit test, if any
}

// An exchange gives one instruction, and its edges, a new value for an old.
type exchange struct{ user, old, added ir.Value }

func (o *optimiser) rewriteInductions() {
	var plans []*inductionPlan
	for _, id := range o.loopsWhere(o.isCallFree) {
		if loop := affine.Analyse(o.f, o.graph(), o.loops(), id, nil); loop != nil && len(loop.Opened) > 0 {
			if plan := o.planInductions(loop); plan != nil {
				plans = append(plans, plan)
			}
		}
	}
	var exchanges []exchange
	for _, plan := range plans {
		exchanges = o.emitInductions(plan, exchanges)
	}
	o.commitExchanges(exchanges)
}

// loopsWhere returns the innermost loops that pass a test, in canonical form.
func (o *optimiser) loopsWhere(wanted func(flow.LoopID) bool) []flow.LoopID {
	find := func() (ids []flow.LoopID) {
		for id, loop := range o.loops().All {
			if loop.Innermost && wanted(flow.LoopID(id)) {
				ids = append(ids, flow.LoopID(id))
			}
		}
		return ids
	}
	if len(find()) == 0 {
		return nil
	}
	o.canonicalLoops()
	return find()
}

// isCallFree reports whether a loop is small and calls nothing. Across calls, more live values cost
// more than the arithmetic that they save.
func (o *optimiser) isCallFree(id flow.LoopID) bool {
	size := 0
	for _, b := range o.loops().Blocks(id) {
		for v := o.f.First(b); v != 0; v = o.f.Next(v) {
			if size++; o.f.Op(v).IsCall() || size > maxAffineLoop {
				return false
			}
		}
	}
	return true
}

func (o *optimiser) commitExchanges(exchanges []exchange) {
	if len(exchanges) > 0 {
		exchangeOperands(o.f, exchanges)
		o.commit(proof.Inductions, keepCFG)
	}
}

func exchangeOperands(f *ir.Func, exchanges []exchange) {
	for _, x := range exchanges {
		replace := func(values []ir.Value) {
			for i, v := range values {
				if v == x.old {
					values[i] = x.added
				}
			}
		}
		replace(f.Args(x.user))
		if f.Op(x.user).IsTerminator() {
			for _, edge := range f.Succs(f.BlockOf(x.user)) {
				replace(f.List(edge.Args))
			}
		}
	}
}

// familyOf returns the family of a value that varies, adding one if create is set.
func (p *inductionPlan) familyOf(v ir.Value, create bool) *family {
	form, _ := p.Inside(v)
	base, _ := form.Start.Split()
	for _, known := range p.families {
		if start, _ := known.start.Split(); known.step.Equal(form.Step) && start.Equal(base) {
			return known
		}
	}
	if !create {
		return nil
	}
	added := &family{start: form.Start, step: form.Step, typ: ir.I64}
	if p.Type(v) == ir.Ptr {
		added.typ = ir.Ptr
	}
	p.families = append(p.families, added)
	return added
}

func (p *inductionPlan) varies(v ir.Value) bool {
	form, _ := p.Inside(v)
	return form.Varies()
}

// counterFamily returns the family of v if one of the loop's counters is in it.
func (p *inductionPlan) counterFamily(v ir.Value) *family {
	if known := p.familyOf(v, false); known != nil && len(known.old) > 0 {
		return known
	}
	return nil
}

func (o *optimiser) planInductions(loop *affine.Loop) *inductionPlan {
	p := &inductionPlan{Loop: loop, anchor: loop.Terminator(loop.Latch)}
	for _, param := range p.Params(p.Header) {
		if p.varies(param) {
			own := p.familyOf(param, true)
			own.old = append(own.old, param)
		}
	}
	if branch := p.Inst(p.anchor); branch.Op == ir.OpBranch && p.BlockOf(branch.Args[0]) == p.Latch && p.Op(branch.Args[0]) != ir.OpParam {
		p.anchor = branch.Args[0]
	}
	var tested *family
	if trips, ok := p.Trips(); ok && trips.Exact && trips.Test == p.anchor && len(o.uses().Of(trips.Test)) == 1 {
		p.trips, tested = trips, p.counterFamily(trips.Counter)
	}
	p.findUses(tested != nil)
	o.findOutsideUses(p)
	if len(p.families) > 40 {
		return nil
	}
	p.chooseIndexes(tested)
	return p
}

// findUses lists the places where the loop needs a member of a family. Arithmetic that leads to a
// number in no counter's family stays as it is.
func (p *inductionPlan) findUses(skipTest bool) {
	stays := map[ir.Value]bool{}
	for _, b := range slices.Backward(p.Body()) {
		afterStep := b == p.Latch
		for user := p.Terminator(b); user != 0; user = p.Prev(user) {
			note := func(v ir.Value, isAddress bool) {
				if _, opened := p.Inside(v); !opened {
					return
				}
				if !p.varies(v) || !isAddress && p.counterFamily(v) == nil {
					stays[v] = true
					return
				}
				own := p.familyOf(v, true)
				own.uses, own.numeric = append(own.uses, familyUse{user, v, afterStep}), own.numeric || !isAddress
			}
			_, opened := p.Inside(user)
			if (!opened || stays[user]) && (!skipTest || user != p.trips.Test) {
				for i, arg := range p.Args(user) {
					note(arg, i == 0 && (p.Op(user) == ir.OpLoad || p.Op(user) == ir.OpStore))
				}
			}
			if user == p.Terminator(b) {
				for _, edge := range p.Succs(b) {
					for i, arg := range p.List(edge.Args) {
						if edge.To != p.Header || !p.varies(p.Params(p.Header)[i]) {
							note(arg, false)
						}
					}
				}
			}
			afterStep = afterStep && user != p.anchor
		}
	}
}

func (o *optimiser) findOutsideUses(p *inductionPlan) {
	for _, v := range p.Opened {
		if !p.varies(v) {
			continue
		}
		for _, user := range o.uses().Of(v) {
			if !p.Defines(user) {
				own := p.familyOf(v, true)
				own.uses = append(own.uses, familyUse{user, v, o.dominators().Dominates(p.Latch, p.BlockOf(user))})
			}
		}
	}
}

// scaleFrom returns the scale by which an address can compute f from index, or zero. The base must
// gain no term: it would cost code, and might be poison where f is not.
func (f *family) scaleFrom(index *family) int64 {
	for scale := int64(1); scale <= 8; scale *= 2 {
		if index.typ == ir.I64 && index.step.Scaled(scale).Equal(f.step) && f.start.Covers(index.start) {
			return scale
		}
	}
	return 0
}

func (p *inductionPlan) chooseIndexes(tested *family) {
	var counters, others []*family
	for _, f := range p.families {
		if f.numeric || f == tested {
			counters = append(counters, f)
		} else if len(f.uses) > 0 {
			others = append(others, f)
		}
	}
	slices.SortStableFunc(others, func(x, y *family) int {
		a, _ := x.step.Int()
		b, _ := y.step.Int()
		return cmp.Compare(max(a, -a), max(b, -b))
	})
	shared := len(counters) // from here on, counters are new indexes that start at zero
	for _, f := range others {
		i := slices.IndexFunc(counters, func(index *family) bool { return f.scaleFrom(index) != 0 })
		if i < 0 {
			step := f.step
			if stride, constant := step.Int(); constant {
				step = affine.Constant(stride / ((stride | 8) & -(stride | 8)))
			}
			i, counters = len(counters), append(counters, &family{step: step, typ: ir.I64})
		}
		f.index, f.scale = counters[i], f.scaleFrom(counters[i])
		f.index.followers++
	}
	if tested != nil {
		i := slices.IndexFunc(counters, func(f *family) bool { return f != tested && p.canTest(f) })
		if i >= 0 && tested.followers == 0 && len(tested.uses) == 0 {
			p.tested = counters[i]
		} else {
			tested.uses = append(tested.uses, familyUse{p.trips.Test, p.trips.Counter, true})
		}
	}
	// An index that serves one family would only add a register.
	for _, f := range others {
		if index := f.index; index.followers == 1 && index != p.tested && slices.Contains(counters[shared:], index) {
			f.index, index.followers = nil, 0
		}
	}
	p.families = slices.DeleteFunc(append(counters, others...), p.needsNoCode)
}

// canTest reports whether comparing f with its last value can end the loop.
func (p *inductionPlan) canTest(f *family) bool {
	_, known := f.start.Int()
	step, constant := f.step.Int()
	return known && constant && f.typ == ir.I64 && (step&1 != 0 || p.trips.IsNarrow() && int64(int32(step)) == step)
}

// needsNoCode reports whether a family is unused, or already is the counter that it would become.
func (p *inductionPlan) needsNoCode(f *family) bool {
	if f.index != nil || f.followers > 0 || f == p.tested {
		return false
	}
	return len(f.uses) == 0 || len(f.old) == 1 && !slices.ContainsFunc(f.uses, func(use familyUse) bool {
		return use.value != f.old[0] && p.Increment(f.old[0], use.value) == 0
	})
}

func (o *optimiser) emitInductions(p *inductionPlan, exchanges []exchange) []exchange {
	f, firstNew, firstFact := o.f, len(o.f.Insts), len(o.facts)
	if len(p.families) == 0 {
		return exchanges
	}
	o.noteFact(proof.Fact{})
	o.noteChangedLoop(p.Header)
	outside := p.Expander(f.BuildBefore(f.Terminator(p.Preheader)))
	latch := p.Expander(f.BuildBefore(p.anchor))
	for _, own := range p.families {
		if own.index != nil {
			base, _ := own.start.Plus(own.index.start, -own.scale).Split()
			own.base = outside.Expand(base, own.typ)
			continue
		}
		start, step := outside.Expand(own.start, own.typ), outside.Expand(own.step, ir.I64)
		own.counter = outside.Counter(p.Header, own.typ)
		own.next = latch.Step(own.counter, step)
		passTo(f, p.Preheader, p.Header, start)
		passTo(f, p.Latch, p.Header, own.next)
	}
	for _, own := range p.families {
		for _, use := range own.uses {
			added := p.member(own, use)
			exchanges = append(exchanges, exchange{use.user, use.value, added})
			o.note(proof.Recounts, use.value, added)
		}
	}
	if index := p.tested; index != nil {
		trips := outside.Last(&p.trips).Offset(1)
		end := outside.Expand(affine.Form{Start: index.start, Step: index.step}.At(trips), ir.I64)
		test := latch.Compare([2]ir.Pred{ir.NE, ir.EQ}[p.trips.Repeats], index.next, end)
		exchanges = append(exchanges, exchange{f.Terminator(p.Latch), p.trips.Test, test})
		o.note(proof.Retests, test)
	}
	o.completeLoopFact(firstFact, p.Loop, int64(firstNew), int64(len(f.Insts)))
	return exchanges
}

// completeLoopFact fills in the blank fact that began a loop's evidence, once all its code is written.
func (o *optimiser) completeLoopFact(index int, loop *affine.Loop, numbers ...int64) {
	if o.proving {
		o.facts[index] = proof.Fact{Claim: proof.Counts, Blocks: []ir.Block{loop.Header}, Values: loop.Opened, Numbers: numbers}
	}
}

// passTo adds an argument to the edge between two blocks.
func passTo(f *ir.Func, from, to ir.Block, arg ir.Value) {
	succs := f.Succs(from)
	edge := &succs[slices.IndexFunc(succs, func(e ir.Edge) bool { return e.To == to })]
	edge.Args = f.Extend(edge.Args, arg)
}

// member adds the code for a use, just before its user, where selection can fold it into an address.
func (p *inductionPlan) member(own *family, use familyUse) ir.Value {
	form, _ := p.Inside(use.value)
	source, scale := own, int64(1)
	if own.index != nil {
		source, scale = own.index, own.scale
	}
	_, offset := form.Start.Plus(source.start, -scale).Split()
	value := source.counter
	if step, constant := source.step.Int(); constant && use.afterStep {
		value, offset = source.next, offset-scale*step
	}
	e := p.Expander(p.BuildBefore(use.user))
	if own.index != nil {
		value = e.Sum(own.base, e.Scale(value, scale))
	}
	return e.Advance(e.Narrow(value, p.Type(use.value)), offset)
}
