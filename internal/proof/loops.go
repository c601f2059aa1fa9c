package proof

// The methods that read integers and addresses as polynomials.
const (
	// Inductions adds pure instructions and block parameters, and changes operands for equal values.
	Inductions Method = "inductions"
	// Shortcuts puts new blocks before loops of one block, which do some or all of their iterations.
	Shortcuts Method = "shortcuts"
	// Packs replaces scalar stores by vector code within a block.
	Packs Method = "packs"
)

var (
	// Counts, of Inductions and Shortcuts, begins the facts about the loop that Blocks[0] heads. Values
	// lists, operands first, what is to be read as a polynomial. For Inductions, the loop's new values
	// have ids from Numbers[0] up to Numbers[1]; for Shortcuts, a new iteration does Numbers[0] old ones.
	Counts = DeclareClaim("counts")
	// Recounts, of Inductions: the new Values[1] may stand for Values[0].
	Recounts = DeclareClaim("recounts")
	// Retests, of Inductions: the latch may branch on the new Values[0].
	Retests = DeclareClaim("retests")
	// Recurs, of Inductions: the new parameter Values[1] may stand for the load Values[0], which reads
	// what Values[2] stored in the iteration before.
	Recurs = DeclareClaim("recurs")
	// Carries, of Shortcuts: the new loop's parameter Values[1], or its last lane, is the old loop's Values[0].
	Carries = DeclareClaim("carries")
	// Keeps, of Shortcuts: the new loop keeps in registers the location that Values[0] stores to.
	Keeps = DeclareClaim("keeps")
	// Reduces, of Shortcuts: Values[0], a parameter or a held store, is its start combined by the
	// ir.Op Numbers[0], or the intrinsic Numbers[1], with all lanes of the new loop's parameters Values[1:].
	Reduces = DeclareClaim("reduces")
	// Repacks, of Packs: the instructions between Values[0], or the top of the block if that is zero,
	// and Values[1] were rewritten. The other Values are the offsets of addresses, operands first, and
	// the scalar operations that became lanes.
	Repacks = DeclareClaim("repacks")
)
