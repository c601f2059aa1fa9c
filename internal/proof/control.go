package proof

// The methods for slots, calls and control flow. Each checker's file says what its method allows.
const (
	Renumber  Method = "renumber"  // the same function under new ids
	Slots     Method = "slots"     // stack slots become SSA values
	Bytes     Method = "bytes"     // slots and memory accesses are cut into pieces
	Members   Method = "members"   // members of aggregates become values of their own
	Paths     Method = "paths"     // each block stands for a path through old blocks
	Decisions Method = "decisions" // a tree of tests becomes selects, a switch or arithmetic
	Inline    Method = "inline"    // calls become copies of their callees
	Calls     Method = "calls"     // calls say what their callees do
	Recursion Method = "recursion" // self-calls in tail position become jumps
)

// Claims of Slots.
var (
	// Loaded: the load Values[0] reads Values[1], a value of After.
	Loaded = DeclareClaim("loaded")
	// Holds: on entry to its block, the new parameter Values[0] is the content of the slot Values[1].
	Holds = DeclareClaim("holds")
)

// Piece, of Bytes: the new slot Values[1] stands for the bytes of the slot Values[0] from Numbers[0].
var Piece = DeclareClaim("piece")

// Member, of Members: the extractvalue Values[0] gives Values[1], a value of After.
var Member = DeclareClaim("member")

// Claims of Paths. A block that no claim names starts where the old block of its id does; of two starts, the later counts.
var (
	// StartsAt: Blocks[0] starts at the top of the old block Blocks[1] or, given Values[0], before that instruction.
	StartsAt = DeclareClaim("starts-at")
	// StartsOnEdge: Blocks[0] starts on edge Numbers[0] of the old block Blocks[1].
	StartsOnEdge = DeclareClaim("starts-on-edge")
	// CopyOf: the new instruction Values[0] does the work of the old one Values[1].
	CopyOf = DeclareClaim("copy-of")
	// Under: Blocks[0] runs only under the test that guards the one edge into the old block Blocks[1].
	Under = DeclareClaim("under")
)

// Decides, of Decisions: the tests that start at the end of Blocks[0] were rewritten. If the
// test was a switch, Numbers may give the start and the length of a range to try case by case.
var Decides = DeclareClaim("decides")

// Inlined, of Inline: the call Values[0] became a copy of Step.Callees[Numbers[0]], whose block b is
// now Blocks[0]+b. The copy returns to Blocks[1]. The other Values are the copies of its slots, in order.
var Inlined = DeclareClaim("inlined")
