package opt

// loopState is the storage of the passes over induction variables and vectors.
type loopState struct{}

var (
	// inductionPasses run on rotated loops with a preheader and one latch, before the function is inlined anywhere.
	inductionPasses = []pass{}
	// vectorPasses run on the same shape of loop, in code that will not be inlined any more.
	vectorPasses = []pass{}
)
