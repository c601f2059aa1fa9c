package opt

import "mlirc/internal/rules"

// valueState is the storage of the passes over values and memory.
type valueState struct {
	values   simplifier
	aliasing aliasAnalysis
	memory   memoryWalker
	sweeper  sweeper
	sinker   sinker
}

var (
	simplifyPass = pass{"simplify", func(o *optimiser) { o.simplifyValues(rules.Always, false) }}
	numberPass   = pass{"number", func(o *optimiser) { o.simplifyValues(rules.Always, true) }}
	reducePass   = pass{"reduce", (*optimiser).reduceOperations}
	storesPass   = pass{"dead-stores", (*optimiser).removeDeadStores}
	tablesPass   = pass{"tables", (*optimiser).borrowTables}
	armsPass     = pass{"arms", (*optimiser).mergeArms}
	hoistPass    = pass{"hoist", (*optimiser).hoistInvariants}
	sinkPass     = pass{"sink", (*optimiser).sinkValues}

	// cleanupPasses are cheap, and run after every pass that exposes constants or dead code.
	cleanupPasses = []pass{simplifyPass}
	// scalarPasses run after inlining, and again after the loops have been reshaped.
	scalarPasses = []pass{tablesPass, armsPass, numberPass, storesPass}
	// motionPasses run on rotated loops, each with a preheader and one latch.
	motionPasses = []pass{hoistPass}
	// latePasses run last, on code that will not be inlined any more.
	latePasses = []pass{reducePass, sinkPass}
)
