// Package opt is the optimiser: a table of passes, the per-worker state that they share, and the
// driver that walks the call graph. It imports internal/ir and its analyses, and leaves evidence in
// the types of internal/proof; it imports neither the parser, the validator nor the backend.
//
// A pass edits the function through the methods of ir.Func, notes its evidence, and ends each
// provable change with commit. Between commits it may leave uses unsettled and analyses stale.
package opt

import (
	"fmt"
	"slices"
	"time"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

// Options apply to a whole module.
type Options struct {
	Optimise bool     // -O2; otherwise only always_inline and slot promotion
	Debug    bool     // keep the chain of inlined calls and, at -O0, variables in memory
	Passes   []string // if not nil, runs these in place of the level's pipeline; see PassNames

	Size func(ir.Symbol) int // if set, a measure of each body, so that the largest can start first
}

// A Worker is what one goroutine calls. Parse and Finish are required. No function may keep a Func or a Step.
type Worker struct {
	Parse  func(ir.Symbol, *ir.Func) error // resets the Func and builds the body
	Finish func(*ir.Func) error            // takes a finished function that the program needs, and may destroy it

	Check   func(*proof.Step) error                   // receives every change, with its evidence
	Verify  func(*ir.Func) error                      // runs after every change
	Observe func(pass string, f *ir.Func)             // runs after every pass
	Time    func(pass string, spent time.Duration)    // runs after every pass
	Remark  func(f *ir.Func, loc ir.Loc, text string) // says what became of a loop
}

// An optimiser is one worker's state. Its storage is reused from one function to the next.
type optimiser struct {
	Options
	worker Worker

	program        *program
	current        *function
	streaming      bool        // every kept function is simplified
	seenBy         []ir.Symbol // for each symbol, the last function that saw it
	references     []reference
	referenceIndex []int32

	f       *ir.Func
	work    ir.Func
	pass    string // the one that is running
	changes int    // commits so far

	proving bool // whether evidence is wanted
	before  ir.Func
	facts   []proof.Fact
	callees []*ir.Func

	calleeIndex map[*ir.Func]int

	valid    analysis
	cfg      flow.Graph
	domTree  flow.Dominators
	forest   flow.Loops
	useLists flow.Uses
	heat     flow.Frequencies

	flowState
	valueState
	loopState
}

func newOptimiser(p *program, options Options, worker Worker) *optimiser {
	return &optimiser{
		Options: options, worker: worker, program: p, proving: worker.Check != nil, calleeIndex: map[*ir.Func]int{},
		seenBy: make([]ir.Symbol, len(p.bySymbol)), referenceIndex: make([]int32, len(p.bySymbol)),
	}
}

// An analysis is a set of the results that the optimiser caches.
type analysis uint8

const (
	graphAnalysis analysis = 1 << iota
	dominatorAnalysis
	loopAnalysis
	useAnalysis
	frequencyAnalysis
)

// What a commit keeps valid.
const (
	keepNothing analysis = 0
	keepCFG              = graphAnalysis | dominatorAnalysis | loopAnalysis // no block was added and no edge moved
)

// stale reports whether a must be computed, and counts it as valid from now on.
func (o *optimiser) stale(a analysis) bool {
	was := o.valid
	o.valid |= a
	return was&a == 0
}

func (o *optimiser) graph() *flow.Graph {
	if o.stale(graphAnalysis) {
		o.cfg.Compute(o.f)
	}
	return &o.cfg
}

func (o *optimiser) dominators() *flow.Dominators {
	if o.stale(dominatorAnalysis) {
		o.domTree.Compute(o.graph())
	}
	return &o.domTree
}

func (o *optimiser) loops() *flow.Loops {
	if o.stale(loopAnalysis) {
		o.forest.Compute(o.graph(), o.dominators())
	}
	return &o.forest
}

func (o *optimiser) uses() *flow.Uses {
	if o.stale(useAnalysis) {
		o.useLists.Compute(o.f, o.graph())
	}
	return &o.useLists
}

func (o *optimiser) frequencies() *flow.Frequencies {
	if o.stale(frequencyAnalysis) {
		o.heat.Compute(o.f, o.graph(), o.loops())
	}
	return &o.heat
}

// begin makes f the function that passes work on.
func (o *optimiser) begin(f *ir.Func) {
	o.f, o.valid = f, keepNothing
	o.changes++
	if o.proving {
		o.beginStep()
	}
}

func (o *optimiser) beginStep() {
	o.before.CopyFrom(o.f)
	o.facts, o.callees = o.facts[:0], o.callees[:0]
	clear(o.calleeIndex)
}

// note leaves a fact about values for the next commit.
func (o *optimiser) note(claim proof.Claim, values ...ir.Value) {
	if o.proving {
		o.facts = append(o.facts, proof.Fact{Claim: claim, Values: slices.Clone(values)})
	}
}

// noteFact leaves any fact for the next commit. It keeps the slices, so build them only if o.proving.
func (o *optimiser) noteFact(fact proof.Fact) {
	if o.proving {
		o.facts = append(o.facts, fact)
	}
}

// commit ends a change that method proves from the facts noted since the last one. It settles the
// function and drops every analysis but those to keep. A pass that changed nothing does not call it.
func (o *optimiser) commit(method proof.Method, keep analysis) {
	o.f.Settle()
	o.valid &= keep
	o.changes++
	if o.worker.Verify != nil {
		if err := o.worker.Verify(o.f); err != nil {
			panic(rejection{fmt.Errorf("the pass left invalid code: %v", err)})
		}
	}
	if !o.proving {
		return
	}
	step := proof.Step{Pass: o.pass, Method: method, Before: &o.before, After: o.f, Callees: o.callees, Facts: o.facts}
	if err := o.worker.Check(&step); err != nil {
		panic(rejection{err})
	}
	o.beginStep()
}

// A rejection unwinds from a commit that Check or Verify refused.
type rejection struct{ err error }

// remark tells the user what became of the loop at loc.
func (o *optimiser) remark(loc ir.Loc, format string, args ...any) {
	if o.worker.Remark != nil {
		o.worker.Remark(o.f, loc, fmt.Sprintf(format, args...))
	}
}

// run runs passes in order, and reports whether any changed the function.
func (o *optimiser) run(passes ...pass) bool {
	changes := o.changes
	for _, p := range passes {
		o.pass = p.name
		if o.worker.Time == nil {
			p.run(o)
		} else {
			start := time.Now()
			p.run(o)
			o.worker.Time(p.name, time.Since(start))
		}
		if o.worker.Observe != nil {
			o.worker.Observe(p.name, o.f)
		}
	}
	return o.changes != changes
}
