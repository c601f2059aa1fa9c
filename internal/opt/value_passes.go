package opt

// valueState is the storage of the passes over values and memory.
type valueState struct{}

var (
	// cleanupPasses are cheap, and run after every pass that exposes constants or dead code.
	cleanupPasses = []pass{}
	// scalarPasses run after inlining, and again after the loops have been reshaped.
	scalarPasses = []pass{}
	// motionPasses run on rotated loops, each with a preheader and one latch.
	motionPasses = []pass{}
	// latePasses run last, on code that will not be inlined any more.
	latePasses = []pass{}
)
