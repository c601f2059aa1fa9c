package ir

import (
	"sync/atomic"

	"mlirc/internal/cpu"
)

// A Module is everything of one input but the function bodies, which workers hold. Its tables are
// safe to read and to intern into from several workers.
type Module struct {
	Name  string
	Order []Symbol // the symbols that the text declares, in its order

	Constructors, Destructors []Initialiser
	ModuleAsm                 []string
	AliasTypes                []AliasType // TBAA type nodes; index 0 is unused
	ExecutableStack           atomic.Bool // set once some function builds a trampoline

	symbols    symbolTable
	aggregates table[Aggregate]
	signatures table[Signature]
	accesses   table[AccessInfo]
	clauses    table[Clauses]
	asm        table[Asm]
}

// NewModule returns an empty module.
func NewModule(name string) *Module {
	m := &Module{Name: name}
	m.symbols.init()
	m.InternAccess(AccessInfo{})
	return m
}

// An Initialiser is a function to run at start-up or at exit.
type Initialiser struct {
	Function Symbol
	Priority int32
	Key      Symbol // if set, the function runs only if this symbol's comdat is kept
}

// A Symbol is a function, a global or a label. Zero is no symbol.
type Symbol uint32

type SymbolKind uint8

const (
	Function SymbolKind = iota + 1
	Global
	Alias // of Target plus Offset
	IFunc // Target is the resolver
	Label // a block of the function Target; Offset is its tag
)

type Linkage uint8

const (
	External Linkage = iota
	Private
	Internal
	AvailableExternally
	LinkOnce
	LinkOnceODR
	Weak
	WeakODR
	Common
	Appending
	ExternWeak
)

// IsLocal reports whether no other object can name the symbol.
func (l Linkage) IsLocal() bool { return l == Private || l == Internal }

// IsDiscardable reports whether a definition that this module does not use can be dropped.
func (l Linkage) IsDiscardable() bool { return l >= Private && l <= LinkOnceODR }

// IsInterposable reports whether the linker may choose a definition that behaves differently.
func (l Linkage) IsInterposable() bool {
	return l == LinkOnce || l == Weak || l == Common || l == ExternWeak
}

type Visibility uint8

const (
	DefaultVisibility Visibility = iota
	Hidden
	Protected
)

// Attrs are the yes-or-no attributes of a symbol.
type Attrs uint32

const (
	Defined Attrs = 1 << iota
	DSOLocal
	Used // named by llvm.used or llvm.compiler.used
	UnnamedAddr
	Constant
	ThreadLocal
	ExternallyInitialised

	AlwaysInline
	NoInline
	InlineHint
	OptimiseNone
	OptimiseSize
	Cold
	NoReturn
	NoUnwind
	WillReturn
	ReturnsTwice
	NoBuiltin
	Naked
	NoRedZone
	KeepFramePointer
	ProtectStack       // ssp
	ProtectStackStrong // sspstrong
	ProtectStackAlways // sspreq
	RealignStack
	NoBuiltinCalls   // no call in the function is known by its name, and none may be made up for a loop
	AlwaysProgresses // every loop of the function has MustProgress
	NullIsValid      // the function may access address zero
)

// Effects are the memory accesses that a function is known not to make. Zero promises nothing.
type Effects uint8

const (
	NoArgReads Effects = 1 << iota
	NoArgWrites
	NoOtherReads // of any memory that is not reached through a pointer argument
	NoOtherWrites

	NoWrites = NoArgWrites | NoOtherWrites
	NoReads  = NoArgReads | NoOtherReads
)

// A SymbolInfo is what the text says of a symbol. It does not change once bodies are being parsed.
type SymbolInfo struct {
	Name       string
	Kind       SymbolKind
	Linkage    Linkage
	Visibility Visibility
	Effects    Effects
	Attrs      Attrs
	Loc        Loc
	Align      int64 // zero if not stated
	Section    string
	Comdat     string

	Sig         Sig
	Features    cpu.Features // the function's own, with -march added
	Personality Symbol

	Type Type // of a global
	Data Data

	Target Symbol
	Offset int64
}

// Is reports whether the symbol has any of attrs.
func (s *SymbolInfo) Is(attrs Attrs) bool { return s.Attrs&attrs != 0 }

// Data is an evaluated initialiser. Bytes past the end of Bytes are zero.
type Data struct {
	Bytes []byte
	Refs  []DataRef // by rising offset
}

// A DataRef puts Symbol - Minus + Addend in the Size bytes at Offset. Minus is usually zero.
type DataRef struct {
	Offset, Addend int64
	Symbol, Minus  Symbol
	Size           uint8
}
