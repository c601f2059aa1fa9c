package proof

// Edits proves a step that keeps the control-flow graph. Its facts are edits, each right by itself,
// which the checker applies in order to a copy of Before. The values that they add take, in order,
// the new ids of After that are not constants. With no fact to say so, After may then lack unused
// instructions and parameters, lack flags, and hold speculatable instructions anywhere.
const Edits Method = "edits"

// The claims of Edits. The comments give Values, then Blocks and Numbers.
var (
	Folded    = DeclareClaim("fold")      // v: rules.Fold replaces it
	Expanded  = DeclareClaim("expand")    // v: rules.Expand replaces it
	Described = DeclareClaim("describe")  // call: rules.DescribeCall changes it
	Rewritten = DeclareClaim("rule")      // v; choices: the rule Name replaces it, with bit i of choices swapping commutative operation i
	Commuted  = DeclareClaim("commute")   // v: its operands change places
	Repeated  = DeclareClaim("repeat")    // v, w: w computes the same, and replaces it
	Merged    = DeclareClaim("merge")     // parameter, w: every edge passes w or the parameter, so w replaces it
	Shuffled  = DeclareClaim("bytes")     // v, w: w has the same bytes, and replaces it
	NeverRun  = DeclareClaim("never")     // block: no edge that can be taken leads to it
	Bounded   = DeclareClaim("bound")     // v: its bounds follow from its operands'; if they are exact, a constant replaces it
	Assumed   = DeclareClaim("assume")    // block: the condition of its only edge holds in all that it dominates
	Implied   = DeclareClaim("imply")     // comparison, known: an assumed comparison of the same operands decides it
	Pinned    = DeclareClaim("pin")       // v, operand: the bounds of the operand at v are exact, so v uses a constant
	Inserted  = DeclareClaim("insert")    // next, operands; op, type: a speculatable operation goes before next
	Copied    = DeclareClaim("copy")      // v: its first operand is speculatable, and it uses a copy placed just before it
	Hoisted   = DeclareClaim("hoist")     // v, next: it is speculatable, and moves up to just before next
	Advanced  = DeclareClaim("advance")   // v, next: it is repeatable and sure to run after next, and moves up to just before next
	United    = DeclareClaim("unite")     // v, w, branch: its two arms start with the same v and w, so v moves before it and replaces w
	Borrowed  = DeclareClaim("borrow")    // memcpy: it fills a slot that is only read from a constant, which replaces the slot
	Recalled  = DeclareClaim("recall")    // call, w: it only reads, and nothing that it reads has changed since the same call w, which replaces it
	Sunk      = DeclareClaim("sink")      // load, next: memory holds its value at next, and it moves there
	Preloaded = DeclareClaim("preload")   // next, model, pointer; mode, bytes: a load like model, or of an integer of so many bytes, cannot fault before next
	Stored    = DeclareClaim("store")     // next, model, value: every path has stored value already, so a store like model goes before next
	Joined    = DeclareClaim("parameter") // model; block: the block gains a parameter of model's type, and its edges pass poison
	Passed    = DeclareClaim("argument")  // parameter, value; block; edge: that edge passes value in place of poison
	Forwarded = DeclareClaim("forward")   // load, w: memory holds w there, so w replaces it
	Untagged  = DeclareClaim("untag")     // access: it loses its alias annotations
	Restored  = DeclareClaim("restore")   // store: memory holds its value already, so it goes
	Unread    = DeclareClaim("unread")    // write: nothing reads what it writes, so it goes
)
