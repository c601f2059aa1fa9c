package opt

import "mlirc/internal/ir"

var (
	emptyLoopsPass  = pass{"empty-loops", (*optimiser).deleteEmptyLoops}
	recurrencesPass = pass{"recurrences", (*optimiser).forwardRecurrences}
	vectorisePass   = pass{"vectorise", (*optimiser).vectoriseLoops}
	packPass        = pass{"pack", (*optimiser).packStores}
	inductionsPass  = pass{"inductions", (*optimiser).rewriteInductions}
	stepBackPass    = pass{"step-back", (*optimiser).stepCountersBack}

	// inductionPasses run on rotated loops, before the function is inlined anywhere.
	inductionPasses = []pass{emptyLoopsPass}
	// vectorPasses are for code that will not be inlined any more.
	vectorPasses = []pass{recurrencesPass, vectorisePass, packPass, inductionsPass, stepBackPass}
)

// runVectorPasses runs all of vectorPasses but the last. It cleans up only as far as that can move
// code out of loops: the late passes fold the constants and sweep the dead code.
func (o *optimiser) runVectorPasses() {
	if !o.hasCycle() {
		o.run(packPass)
		return
	}
	o.loopState = loopState{}
	hoist := func() {
		o.run(numberPass, tidyPass, canonicalPass)
		o.run(motionPasses...)
	}
	// A vector loop of a few trips may unroll into the loop around it, and leave it invariants.
	if o.run(recurrencesPass, vectorisePass); o.madeShortLoop {
		if o.cleanUp(); o.run(unrollPass) {
			o.run(tidyPass)
			hoist()
		}
	}
	if o.run(packPass, inductionsPass); o.changedInnerLoop {
		hoist()
	}
}

// loopState is what the passes over counters and vectors tell runVectorPasses.
type loopState struct {
	madeShortLoop    bool // with few enough trips to be unrolled in full
	changedInnerLoop bool // and so put code into the loop around it
}

// noteChangedLoop records that new code is going before the loop that header heads.
func (o *optimiser) noteChangedLoop(header ir.Block) {
	o.changedInnerLoop = o.changedInnerLoop || o.forest.Depth(header) > 1
}
