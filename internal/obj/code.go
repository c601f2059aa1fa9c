package obj

import (
	"debug/elf"

	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// A Code is one compiled function. Offsets count from its first byte.
type Code struct {
	Symbol ir.Symbol
	Text   []byte
	Align  int
	Refs   []Ref

	Data      []byte // read-only constants and jump tables
	DataAlign int
	Entries   []TableEntry

	Labels    []Label
	Unwind    []UnwindStep
	CallSites []CallSite  // empty unless the function has a landing pad
	TypeInfos []ir.Symbol // the selector of TypeInfos[i] is i+1; a zero symbol catches everything
	Assembly  []InlineAsm

	// Kept only for debug information and for listings.
	Listing []Listed
	Frame   []SlotPlace
}

// A Ref is a relocation in Text. With no Symbol it refers to the start of Data.
type Ref struct {
	Offset uint32
	Type   elf.R_X86_64
	Symbol ir.Symbol
	Addend int64
}

// A TableEntry makes the four bytes at Data[Offset] the distance from Data[Table] to Text[Target].
type TableEntry struct{ Offset, Table, Target uint32 }

// A Label defines the symbol of a block whose address is taken.
type Label struct {
	Symbol ir.Symbol
	Offset uint32
}

// An UnwindStep changes the unwinding rules from Offset on.
type UnwindStep struct {
	Offset uint32
	Kind   UnwindKind
	Reg    isa.Reg
	Amount int32
}

type UnwindKind uint8

const (
	FrameAt       UnwindKind = iota // the canonical frame address is Reg + Amount
	SavedAt                         // Reg is saved at the canonical frame address + Amount
	RememberState                   //
	RestoreState                    //
)

// A CallSite is a call with a landing pad. They come by rising offset, and other calls unwind onwards.
type CallSite struct {
	Start, End, Pad uint32
	Clauses         uint32 // an index of Module.Clauses
}

// An InlineAsm is assembled text at Offset, whose bytes are in Text already. Object holds its
// relocations, symbols and other sections; its first section stands for those bytes.
type InlineAsm struct {
	Offset uint32
	Source string
	Object *Object
}

// A Listed is an instruction as it was encoded. A RefLabel's Ref is its target's offset.
type Listed struct {
	Offset uint32
	Inst   isa.Inst
}

// A SlotPlace says where an OpAlloca is once the prologue has run.
type SlotPlace struct {
	Alloca ir.Value
	Base   isa.Reg
	Offset int32
}
