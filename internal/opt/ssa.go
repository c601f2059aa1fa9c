package opt

// Construction of SSA form, for promoted slots and for values that cloning gave several definitions.
//
// Each variable is solved alone. The iterated dominance frontier of its definitions gives the blocks
// that may need a parameter. Those blocks and the defining ones, as intervals of the dominator tree's
// preorder, answer "what does the variable hold here" by binary search. A parameter is made only when
// an answer needs it, so the form is pruned, and the cost does not depend on how far a variable lives.
// A frontier that grows large is cut short where the variable is dead, if finding that out costs less.
// A variable that needs a frontier that was given up may have a parameter at every join where it is live.

import (
	"cmp"
	"math"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/storage"
)

// A variable has definitions and reads, in lists threaded through ssaBuilder.events.
type variable struct {
	original    ir.Value // the slot, or the value that was cloned
	valueType   ir.Type
	defs, reads int32
	events      int32 // in both lists
}

// An ssaEvent is what a variable holds at the end of a block, or a value that stands for what it
// holds at the top.
type ssaEvent struct {
	block ir.Block
	value ir.Value
	next  int32
}

// A source is a block that defines the variable or may need a parameter for it.
type source struct {
	block      ir.Block
	enter, end int32 // the blocks that it dominates, in preorder
	joins      bool
	param, out ir.Value
}

// A span says that from preorder number start, the nearest dominating source is sources[source].
type span struct{ start, source int32 }

type ssaBuilder struct {
	variables []variable // index 0 is unused
	events    []ssaEvent // index 0 is unused

	hasFrontiers bool
	enter        []int32
	frontiers    []frontier
	links        []frontierLink
	mark         []struct{ variable, source, live int32 }
	liveStamp    int32
	liveWork     []ir.Block
	sources      []source
	spans        []span
	stack        []int32
	unfilled     []ir.Value
	steps        int // spent on the current variable
}

func (s *ssaBuilder) reset() {
	s.variables, s.events, s.hasFrontiers = append(s.variables[:0], variable{}), append(s.events[:0], ssaEvent{}), false
}

func (s *ssaBuilder) declare(original ir.Value, t ir.Type) int32 {
	s.variables = append(s.variables, variable{original: original, valueType: t})
	return int32(len(s.variables) - 1)
}

// define says that the variable holds v at the end of b. Calls for one block must be adjacent.
func (s *ssaBuilder) define(id int32, b ir.Block, v ir.Value) {
	head := &s.variables[id].defs
	if s.events[*head].block == b {
		s.events[*head].value = v
		return
	}
	s.events = storage.Push(s.events, ssaEvent{b, v, *head})
	*head = int32(len(s.events) - 1)
	s.variables[id].events++
}

// definedIn returns the latest definition if it was in b, and otherwise zero.
func (s *ssaBuilder) definedIn(id int32, b ir.Block) ir.Value {
	if latest := &s.events[s.variables[id].defs]; latest.block == b {
		return latest.value
	}
	return 0
}

// read asks for v to be replaced by what the variable holds at the top of b.
func (s *ssaBuilder) read(id int32, b ir.Block, v ir.Value) {
	head := &s.variables[id].reads
	s.events = storage.Push(s.events, ssaEvent{b, v, *head})
	*head = int32(len(s.events) - 1)
	s.variables[id].events++
}

// solveVariables replaces every read, whatever that costs.
func (o *optimiser) solveVariables() {
	for id := int32(1); int(id) < len(o.ssa.variables); id++ {
		if !o.solveWithoutParams(&o.ssa.variables[id]) {
			o.findSources(id, math.MaxInt)
			o.replaceReads(id, false)
		}
	}
}

// The steps that solveIfAffordable may take: some for each variable, and a reserve that lasts the
// function through all passes.
const (
	stepsPerEvent       = 32
	reserveSteps        = 1 << 18
	reserveStepsPerEdge = 16
)

// solveIfAffordable replaces a slot's reads and leaves the evidence for proof.Slots, or changes nothing.
func (o *optimiser) solveIfAffordable(id int32) bool {
	s := &o.ssa
	if o.solveWithoutParams(&s.variables[id]) {
		return true
	}
	own, reserve := stepsPerEvent*int(s.variables[id].events), reserveSteps+reserveStepsPerEdge*len(o.f.Edges)
	s.steps = 0
	affordable := o.findSources(id, own+max(reserve-o.current.ssaSteps, 0))
	if affordable {
		o.replaceReads(id, true)
	}
	o.current.ssaSteps += max(s.steps-own, 0)
	return affordable
}

// replaceReads answers the reads from the sources, and makes the parameters that the answers need.
func (o *optimiser) replaceReads(id int32, isSlot bool) {
	s, f, variable := &o.ssa, o.f, &o.ssa.variables[id]
	for e := variable.reads; e != 0; e = s.events[e].next {
		f.Replace(s.events[e].value, o.valueAtTop(id, s.events[e].block))
	}
	for i := 0; i < len(s.unfilled); i++ {
		param := s.unfilled[i]
		if isSlot {
			o.note(proof.Holds, param, variable.original)
		}
		preds := o.cfg.Preds(f.BlockOf(param))
		s.steps += len(preds)
		for _, p := range preds {
			arg := o.valueAtEnd(id, p.From)
			edge := p.Edge(f)
			edge.Args = f.Extend(edge.Args, arg)
		}
	}
	s.unfilled = s.unfilled[:0]
}

// solveWithoutParams handles the common variables: those with no reads, or one defining block that dominates them.
func (o *optimiser) solveWithoutParams(variable *variable) bool {
	if variable.reads == 0 {
		return true
	}
	events, dom := o.ssa.events, o.dominators()
	def := events[variable.defs]
	if variable.defs == 0 || def.next != 0 {
		return false
	}
	for e := variable.reads; e != 0; e = events[e].next {
		if events[e].block == def.block || !dom.Dominates(def.block, events[e].block) {
			return false
		}
	}
	for e := variable.reads; e != 0; e = events[e].next {
		o.f.Replace(events[e].value, def.value)
	}
	return true
}

// findSources lists the variable's sources, and the spans that lead to them. It gives up if that, or
// filling in the parameters, might take more than limit steps.
func (o *optimiser) findSources(id int32, limit int) bool {
	s, dom := &o.ssa, o.dominators()
	if !s.hasFrontiers {
		s.computeFrontiers(o.graph(), dom)
	}
	s.sources = s.sources[:0]
	add := func(b ir.Block) *source {
		if s.mark[b].variable != id {
			s.mark[b].variable, s.mark[b].source = id, int32(len(s.sources))
			s.sources = append(s.sources, source{block: b, enter: s.enter[b], end: s.enter[b] + int32(len(dom.Subtree(b)))})
		}
		return &s.sources[s.mark[b].source]
	}
	for e := s.variables[id].defs; e != 0; e = s.events[e].next {
		if def := s.events[e]; o.cfg.Reachable(def.block) {
			add(def.block).out = def.value
		}
	}
	scope, knowsLiveness, nextTry := o.variableScope(id), false, len(s.sources)+firstLivenessTry
	for i := 0; i < len(s.sources); i++ {
		if i == nextTry && !knowsLiveness {
			knowsLiveness, nextTry = o.markLiveBlocks(id, 4*i), 2*i
		}
		if s.steps > limit {
			return false
		}
		list := s.frontiers[s.sources[i].block]
		if list.givenUp {
			if knowsLiveness = o.markLiveBlocks(id, limit); !knowsLiveness {
				return false
			}
			for _, b := range s.liveWork {
				if len(o.cfg.Preds(b)) > 1 {
					add(b).joins = true
				}
			}
			break
		}
		for l := list.first; l != 0; l = s.links[l].next {
			// A header counts even where the variable is dead, since it stands for the joins beyond it.
			b := s.links[l].block
			s.steps++
			matters := !knowsLiveness || s.mark[b].live == s.liveStamp || dom.Dominates(b, s.sources[i].block)
			if matters && b != scope && dom.Dominates(scope, b) {
				add(b).joins = true
			}
		}
	}
	s.stack = s.stack[:0]
	arguments := 0
	for i, source := range s.sources {
		if s.stack = append(s.stack, int32(i)); source.joins {
			arguments += len(o.cfg.Preds(source.block))
		}
	}
	// Only live joins get a parameter, and finding those counts their edges.
	if arguments > limit && !knowsLiveness && !o.markLiveBlocks(id, limit) {
		return false
	}
	slices.SortFunc(s.stack, func(a, b int32) int { return cmp.Compare(s.sources[a].enter, s.sources[b].enter) })
	s.buildSpans()
	return true
}

const firstLivenessTry = 16

// markLiveBlocks marks the blocks at whose top the variable is live, unless that takes more than
// budget steps. It reports whether it finished.
func (o *optimiser) markLiveBlocks(id int32, budget int) bool {
	s, work := &o.ssa, o.ssa.liveWork[:0]
	s.liveStamp++
	reach := func(b ir.Block) {
		if s.mark[b].live != s.liveStamp {
			s.mark[b].live, work = s.liveStamp, append(work, b)
		}
	}
	for e := s.variables[id].reads; e != 0; e = s.events[e].next {
		reach(s.events[e].block)
	}
	for i := 0; i < len(work) && budget >= 0; i++ {
		preds := o.cfg.Preds(work[i])
		if budget -= len(preds); budget < 0 {
			break
		}
		s.steps += len(preds)
		for _, p := range preds {
			if mark := s.mark[p.From]; mark.variable != id || s.sources[mark.source].out == 0 {
				reach(p.From)
			}
		}
	}
	s.liveWork = work
	return budget >= 0
}

// variableScope returns a block above which the variable needs no parameter: a definition that
// strictly dominates every read, such as the start of a slot's lifetime, or else the entry block.
func (o *optimiser) variableScope(id int32) ir.Block {
	s := &o.ssa
	if len(s.sources) == 0 {
		return ir.Entry
	}
	top := slices.MinFunc(s.sources, func(a, b source) int { return cmp.Compare(a.enter, b.enter) })
	for e := s.variables[id].reads; e != 0; e = s.events[e].next {
		if at := s.enter[s.events[e].block]; at <= top.enter || at >= top.end {
			return ir.Entry
		}
	}
	return top.block
}

// buildSpans flattens the nested intervals of the sources, which s.stack lists in preorder.
func (s *ssaBuilder) buildSpans() {
	sorted := s.stack
	open := sorted[:0] // never overtakes the reading of sorted
	s.spans = append(s.spans[:0], span{0, -1})
	closeUpTo := func(position int32) {
		for len(open) > 0 && s.sources[open[len(open)-1]].end <= position {
			next := span{s.sources[open[len(open)-1]].end, -1}
			if open = open[:len(open)-1]; len(open) > 0 {
				next.source = open[len(open)-1]
			}
			s.spans = append(s.spans, next)
		}
	}
	for _, i := range sorted {
		closeUpTo(s.sources[i].enter)
		open, s.spans = append(open, i), append(s.spans, span{s.sources[i].enter, i})
	}
	closeUpTo(int32(len(s.enter)))
}

func (o *optimiser) valueAtTop(id int32, b ir.Block) ir.Value {
	s := &o.ssa
	if mark := s.mark[b]; mark.variable == id && s.sources[mark.source].joins {
		return o.joinParam(id, &s.sources[mark.source])
	}
	if b == ir.Entry {
		return o.f.Undef(s.variables[id].valueType)
	}
	return o.valueAtEnd(id, o.domTree.Idom[b])
}

func (o *optimiser) valueAtEnd(id int32, b ir.Block) ir.Value {
	s := &o.ssa
	low, high := 0, len(s.spans)
	for high-low > 1 {
		if middle := (low + high) / 2; s.spans[middle].start <= s.enter[b] {
			low = middle
		} else {
			high = middle
		}
	}
	nearest := s.spans[low].source
	switch {
	case nearest < 0:
		return o.f.Undef(s.variables[id].valueType)
	case s.sources[nearest].out != 0:
		return s.sources[nearest].out
	}
	return o.joinParam(id, &s.sources[nearest])
}

func (o *optimiser) joinParam(id int32, at *source) ir.Value {
	if at.param == 0 {
		at.param = o.f.AddParam(at.block, o.ssa.variables[id].valueType)
		o.ssa.unfilled = append(o.ssa.unfilled, at.param)
	}
	return at.param
}
