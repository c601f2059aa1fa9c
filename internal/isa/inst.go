// Package isa describes x86-64 instructions: registers, one table row for each instruction form,
// and the Inst that the selector writes, the allocator edits and the encoder reads. It imports only
// internal/cpu.
package isa

// A Reg is a machine register or, from FirstVirtual up, a virtual one. Zero is no register.
// The low four bits of a machine register are its encoding, and the low five its bit in a RegSet.
type Reg uint32

const (
	AH Reg = iota + 4 // AH to BH and the x87 stack appear only in assembly and in fixed sequences
	CH
	DH
	BH
	ST0
)

const (
	RAX Reg = iota + 32
	RCX
	RDX
	RBX
	RSP
	RBP
	RSI
	RDI
	R8
	R9
	R10
	R11
	R12
	R13
	R14
	R15
	XMM0
	XMM15            = XMM0 + 15
	FirstVirtual Reg = 64
)

func (r Reg) IsVirtual() bool { return r >= FirstVirtual }

// IsMachine reports whether r is a general or a vector register of the machine.
func (r Reg) IsMachine() bool { return r>>5 == 1 }

// A RegSet is a set of general and vector registers.
type RegSet uint32

const (
	GeneralRegs RegSet = 0xffff
	VectorRegs  RegSet = 0xffff << 16
)

// Set returns the set that holds only the machine register r.
func (r Reg) Set() RegSet { return 1 << (r & 31) }

// A Slot is the role of a register in an Inst.
type Slot uint8

const (
	Dst   Slot = iota // the register written, whichever field encodes it
	Src               // the register read that is not r/m: a left operand, a stored value
	Extra             // a third register read: a blend mask, a factor of a fused multiply-add
	RM                // the r/m register read, or with Memory the base of the address
	Index             // with Memory, the index of the address
	SlotCount
)

// Mods vary an instruction within its row.
type Mods uint8

const (
	Memory Mods = 1 << iota // r/m is the address Regs[RM] + Regs[Index]<<Scale + Disp + Ref
	VEX                     // encode an SSE row in its AVX form, which ties no operands
	Lock
	Rep
	RepNE
	FS // the address is in the thread's segment
	GS
)

// A RefKind says what Inst.Ref is, and how it adds to an address or a branch target.
type RefKind uint8

const (
	NoRef         RefKind = iota
	RefSlot               // a frame slot; gone before encoding
	RefLabel              // a label in the same function
	RefData               // an offset in the function's read-only data, relative to rip
	RefSymbol             // a symbol, relative to rip; as a branch target, through the PLT if need be
	RefGOT                // the symbol's GOT entry, relative to rip
	RefTLSOffset          // the symbol's offset from the thread pointer
	RefTLSGOT             // a GOT entry that holds that offset, relative to rip
	RefTLSDynamic         // the argument of __tls_get_addr, relative to rip
)

// A Cond is a condition code, by its encoding. Flipping the low bit negates it.
type Cond uint8

const (
	CondO Cond = iota
	CondNO
	CondB
	CondAE
	CondE
	CondNE
	CondBE
	CondA
	CondS
	CondNS
	CondP
	CondNP
	CondL
	CondGE
	CondLE
	CondG
)

// An Op is a row of Table.
type Op uint16

// An Inst is one machine instruction. Before allocation it has three addresses: Dst is a register
// of its own, which the allocator makes the same as the slot that the row ties it to. A row whose
// r/m operand is written, such as setcc or add r/m, imm, has no Dst when it has Memory.
type Inst struct {
	Op      Op
	Size    uint8 // operand size in bytes: 1, 2, 4 or 8, or a vector length of 16 or 32
	Cond    Cond
	Mods    Mods
	Scale   uint8 // log2
	RefKind RefKind
	Regs    [SlotCount]Reg
	Disp    int32
	Ref     uint32
	Loc     uint32 // an ir.Loc
	Imm     int64
}
