package opt

import (
	"fmt"
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
)

// A pass is one row of the table. Since --passes chooses any order, it may meet any valid function
// that has no unreachable blocks.
type pass struct {
	name string
	run  func(*optimiser)
}

var (
	prunePass     = pass{"prune", (*optimiser).pruneBlocks}
	promotePass   = pass{"promote", (*optimiser).promoteSlots}
	splitPass     = pass{"split", (*optimiser).replaceSlots}
	tidyPass      = pass{"tidy", (*optimiser).tidyControlFlow}
	annotatePass  = pass{"annotate", (*optimiser).annotateCalls}
	inlinePass    = pass{"inline", (*optimiser).inlineCalls}
	threadPass    = pass{"thread", (*optimiser).threadJumps}
	flattenPass   = pass{"flatten", (*optimiser).flattenCheapBranches}
	rangePass     = pass{"join-ranges", (*optimiser).joinRangeTests}
	switchPass    = pass{"switches", (*optimiser).formSwitches}
	tabulatePass  = pass{"tabulate", (*optimiser).tabulateSwitches}
	recursionPass = pass{"tail-recursion", (*optimiser).loopTailRecursion}
	tailCallPass  = pass{"tail-calls", (*optimiser).markTailCalls}
	canonicalPass = pass{"canonical-loops", (*optimiser).canonicalLoops}
	rotatePass    = pass{"rotate", (*optimiser).rotateLoops}
	unrollPass    = pass{"unroll", (*optimiser).unrollLoops}
	unswitchPass  = pass{"unswitch", (*optimiser).unswitchLoops}
)

func allPasses() []pass {
	return slices.Concat([]pass{
		prunePass, promotePass, splitPass, tidyPass, annotatePass, inlinePass, threadPass, flattenPass, rangePass, switchPass,
		tabulatePass, recursionPass, tailCallPass, canonicalPass, rotatePass, unrollPass, unswitchPass,
	}, cleanupPasses, scalarPasses, motionPasses, inductionPasses, vectorPasses, latePasses)
}

// flowState is the storage of the passes over slots, calls and control flow.
type flowState struct {
	ssa      ssaBuilder
	slots    slotState
	splitter splitState
	tidy     tidyState
	effects  effectState
	inliner  inlineState
	cloner   cloneState
	threader threadState
	edges    []flow.Pred
	cases    []ir.Edge
}

// A pipeline is what happens to a function in each of the driver's three stages.
type pipeline struct {
	prepare  func(*optimiser) // knows nothing of other functions
	simplify func(*optimiser) // sees the callees, and makes the body that callers inline
	finish   func(*optimiser) // runs only if the function is emitted
}

func choosePipeline(options Options) (pipeline, error) {
	quick := pipeline{
		prepare:  func(o *optimiser) { o.run(prunePass, promotePass) },
		simplify: func(o *optimiser) { o.run(inlinePass) },
		finish:   func(*optimiser) {},
	}
	if options.Passes != nil {
		passes, err := passesNamed(options.Passes)
		return pipeline{func(o *optimiser) { o.run(prunePass) }, func(o *optimiser) { o.run(passes...) }, quick.finish}, err
	}
	if !options.Optimise {
		return quick, nil
	}
	unlessOptNone := func(full, plain func(*optimiser)) func(*optimiser) {
		return func(o *optimiser) {
			if o.f.Info().Is(ir.OptimiseNone) {
				plain(o)
			} else {
				full(o)
			}
		}
	}
	return pipeline{
		unlessOptNone((*optimiser).prepare, quick.prepare),
		unlessOptNone((*optimiser).simplify, quick.simplify),
		unlessOptNone((*optimiser).finish, quick.finish),
	}, nil
}

func (o *optimiser) prepare() {
	o.run(prunePass, splitPass)
	o.cleanUp()
	o.run(rangePass) // before threading takes the two halves of a test apart
}

func (o *optimiser) simplify() {
	// A second round finds the calls through pointers that have become direct.
	for round := range 2 {
		o.inliner.onlyAddressTaken = round > 0
		o.run(annotatePass)
		inlined := o.run(inlinePass)
		if inlined {
			o.run(tidyPass, splitPass, threadPass)
		} else if round > 0 {
			break
		}
		o.runScalarPasses()
		if o.run(splitPass) {
			o.runScalarPasses()
		}
		if !o.current.callsIndirectly {
			break
		}
	}
	o.inliner.onlyAddressTaken = false
	o.run(threadPass, recursionPass, switchPass, flattenPass)
	if o.hasCycle() {
		o.simplifyLoops()
	}
	o.cleanUp()
}

func (o *optimiser) simplifyLoops() {
	o.run(rotatePass, tidyPass)
	for i := 0; i < maxUnrolledNesting && o.run(unrollPass); i++ {
		o.run(tidyPass)
		o.cleanUp()
		o.run(splitPass)
	}
	o.run(canonicalPass)
	o.run(motionPasses...)
	for i := 0; i < maxUnswitchings && o.run(unswitchPass); i++ {
		o.run(tidyPass)
	}
	o.runScalarPasses()
	o.run(inductionPasses...)
}

func (o *optimiser) finish() {
	o.runVectorPasses()
	o.run(tabulatePass)
	o.run(latePasses...)
	o.run(tidyPass, stepBackPass, tailCallPass)
}

const (
	maxUnrolledNesting = 3
	maxUnswitchings    = 2
)

// cleanUp folds what can be folded, unless nothing has changed since it last did.
func (o *optimiser) cleanUp() {
	if o.tidy.cleanedAt != o.changes {
		o.runAndTidy(cleanupPasses)
	}
}

func (o *optimiser) runScalarPasses() { o.runAndTidy(scalarPasses) }

func (o *optimiser) runAndTidy(passes []pass) {
	o.run(passes...)
	o.tidy.folded = false
	if o.run(tidyPass); !o.tidy.folded {
		o.tidy.cleanedAt = o.changes
	}
}

// PassNames returns the names that Options.Passes may hold, sorted.
func PassNames() []string {
	var names []string
	for _, p := range allPasses() {
		names = append(names, p.name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// passesNamed looks names up in the table.
func passesNamed(names []string) ([]pass, error) {
	all, chosen := allPasses(), []pass{}
	for _, name := range names {
		i := slices.IndexFunc(all, func(p pass) bool { return p.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no pass called %q", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}
