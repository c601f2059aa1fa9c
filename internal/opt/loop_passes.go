package opt

var (
	emptyLoopsPass = pass{"empty-loops", (*optimiser).deleteEmptyLoops}
	vectorisePass  = pass{"vectorise", (*optimiser).vectoriseLoops}
	packPass       = pass{"pack", (*optimiser).packStores}
	inductionsPass = pass{"inductions", (*optimiser).rewriteInductions}
	stepBackPass   = pass{"step-back", (*optimiser).stepCountersBack}

	// inductionPasses run on rotated loops, before the function is inlined anywhere.
	inductionPasses = []pass{emptyLoopsPass}
	// vectorPasses are for code that will not be inlined any more.
	vectorPasses = []pass{vectorisePass, packPass, inductionsPass, stepBackPass}
)

// runVectorPasses runs all of vectorPasses but the last, and cleans up after those that change something.
func (o *optimiser) runVectorPasses() {
	if !o.hasCycle() {
		if o.run(packPass) {
			o.cleanUp()
		}
		return
	}
	hoist := func() {
		o.runScalarPasses()
		o.run(canonicalPass)
		o.run(motionPasses...)
	}
	vectorised := o.run(vectorisePass) && o.shortcutCount > 0
	if vectorised {
		o.cleanUp()
		// A vector loop of a few trips may unroll into the loop around it, and leave it invariants.
		if o.run(unrollPass) {
			o.run(tidyPass)
			o.cleanUp()
			hoist()
		}
	}
	if o.run(packPass) {
		o.cleanUp()
	}
	if o.run(inductionsPass) || vectorised {
		hoist()
	}
}

// loopState is what the passes over counters and vectors tell each other.
type loopState struct {
	shortcutCount int // that the vectorise pass last added
}
