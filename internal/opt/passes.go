package opt

import (
	"fmt"
	"slices"

	"mlirc/internal/ir"
)

// A pass is one row of the table. Since --passes chooses any order, it may meet any valid function
// that has no unreachable blocks.
type pass struct {
	name string
	run  func(*optimiser)
}

var (
	prunePass    = pass{"prune", (*optimiser).pruneBlocks}
	promotePass  = pass{"promote", (*optimiser).promoteSlots}
	tidyPass     = pass{"tidy", (*optimiser).tidyControlFlow}
	annotatePass = pass{"annotate", (*optimiser).annotateCalls}
	inlinePass   = pass{"inline", (*optimiser).inlineCalls}
)

func allPasses() []pass {
	return slices.Concat([]pass{prunePass, promotePass, tidyPass, annotatePass, inlinePass},
		cleanupPasses, scalarPasses, motionPasses, inductionPasses, vectorPasses, latePasses)
}

// flowState is the storage of the passes over slots, calls and control flow.
type flowState struct {
	ssa     ssaBuilder
	slots   slotState
	tidy    tidyState
	params  paramState
	effects effectState
	inliner inlineState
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
	o.run(prunePass, promotePass)
	o.cleanUp()
}

func (o *optimiser) simplify() {
	o.run(annotatePass)
	if o.run(inlinePass) {
		o.run(tidyPass, promotePass)
		o.cleanUp()
	}
	o.run(scalarPasses...)
	o.run(tidyPass)
}

func (o *optimiser) finish() {
	o.run(latePasses...)
	o.run(tidyPass)
}

func (o *optimiser) cleanUp() {
	o.run(cleanupPasses...)
	o.run(tidyPass)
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
