package ir

// Flags qualify an instruction. The bits are shared between families of operations.
type Flags uint16

// Integer and pointer flags. Each makes the result poison where its promise is broken.
const (
	NSW      Flags = 1 << iota // on OpPtrAdd, LLVM's nusw
	NUW                        //
	Exact                      // divisions and right shifts
	Disjoint                   // OpOr
	NonNeg                     // OpZExt, OpUIToFP
	InBounds                   // OpPtrAdd

	PoisonFlags = NSW | NUW | Exact | Disjoint | NonNeg | InBounds
)

// Fast-math flags, on floating-point operations and intrinsics.
const (
	NoNaNs Flags = 1 << (iota + 6)
	NoInfs
	NoSignedZeros
	AllowReciprocal
	AllowContract
	ApproxFunc
	Reassociate

	FastMath = NoNaNs | NoInfs | NoSignedZeros | AllowReciprocal | AllowContract | ApproxFunc | Reassociate
)

// Flags of memory operations. The top three bits hold an Ordering.
const (
	Volatile     Flags = 1 << 0
	SingleThread Flags = 1 << 1 // an atomic operation that only signal handlers observe
	AlwaysExpand Flags = 1 << 2 // memcpy.inline and memset.inline

	orderingShift = 13
)

// Flags of calls. Attributes of the callee's declaration are on its Symbol.
const (
	TailHint         Flags = 1 << iota // the callee touches no slot of the caller
	MustTail                           //
	NoTail                             //
	CallNoInline                       //
	CallAlwaysInline                   //
	CallNoUnwind                       //
	CallReturnsTwice                   //
	CallNoBuiltin                      //
)

// An Ordering is an atomic operation's memory order.
type Ordering uint8

const (
	NotAtomic Ordering = iota
	Unordered
	Monotonic
	Acquire
	Release
	AcquireRelease
	SequentiallyConsistent
)

func (f Flags) Ordering() Ordering { return Ordering(f >> orderingShift) }
func (o Ordering) Flags() Flags    { return Flags(o) << orderingShift }

// IsPlainAccess reports whether a memory operation is neither volatile nor atomic.
func (f Flags) IsPlainAccess() bool { return f&Volatile == 0 && f.Ordering() == NotAtomic }

// A Pred is a comparison. Its bits say which outcomes make it true.
type Pred uint8

const (
	PredEqual     Pred = 1 << iota
	PredGreater        //
	PredLess           //
	PredUnordered      // floating point only
	PredSigned         // integers only
	predFloat
)

const (
	EQ  = PredEqual
	NE  = PredGreater | PredLess
	UGT = PredGreater
	UGE = PredGreater | PredEqual
	ULT = PredLess
	ULE = PredLess | PredEqual
	SGT = PredSigned | UGT
	SGE = PredSigned | UGE
	SLT = PredSigned | ULT
	SLE = PredSigned | ULE
)

// Floating-point predicates, in LLVM's order.
const (
	FFalse Pred = predFloat | iota
	FOEQ
	FOGT
	FOGE
	FOLT
	FOLE
	FONE
	FORD
	FUNO
	FUEQ
	FUGT
	FUGE
	FULT
	FULE
	FUNE
	FTrue
)

// Inverse returns the predicate that holds exactly when p does not.
func (p Pred) Inverse() Pred {
	if p&predFloat != 0 {
		return p ^ 15
	}
	return p ^ 7
}

// Swapped returns the predicate that gives p's answer for exchanged operands.
func (p Pred) Swapped() Pred {
	return p&^(PredGreater|PredLess) | p&PredGreater<<1 | p&PredLess>>1
}

func (p Pred) IsSigned() bool   { return p&PredSigned != 0 }
func (p Pred) IsEquality() bool { return p == EQ || p == NE }

// An RMW is the operation of an OpAtomicRMW, numbered as MLIR numbers it.
type RMW uint32

const (
	RMWXchg RMW = iota
	RMWAdd
	RMWSub
	RMWAnd
	RMWNand
	RMWOr
	RMWXor
	RMWMax
	RMWMin
	RMWUMax
	RMWUMin
	RMWFAdd
	RMWFSub
	RMWFMax
	RMWFMin
	RMWUIncWrap
	RMWUDecWrap
	RMWUSubCond
	RMWUSubSat
	RMWFMaximum
	RMWFMinimum
)
