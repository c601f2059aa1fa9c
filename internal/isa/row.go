package isa

import "mlirc/internal/cpu"

//go:generate go run ./gen

// FirstOp is the first row of Table that is a machine instruction. The empty rows before it are
// for the pseudo-instructions of selection and allocation.
const FirstOp Op = 32

// A Row is one mnemonic in one form. Table is generated from general.txt, x87.txt and vector.txt.
type Row struct {
	Encoding
	Tied       Slot // the slot that Dst must share a register with; Dst for none
	Traits     Traits
	Uses, Defs RegSet       // the registers read and written without being named
	Features   cpu.Features // of the legacy form, if there is one
	Operands   [4]Operand   // in Intel's order, up to the first of class NoClass

	// Name is the AT&T mnemonic. In it * stands for the size's suffix, ? for the condition, and ^
	// for the x or y that an AVX memory operand needs. Bars separate one mnemonic for each size.
	Name string
}

// Traits are what selection and allocation need to know of a row.
type Traits uint16

const (
	Commutative    Traits = 1 << iota // Src and RM may swap
	RMRegister                        // r/m may be a register
	RMMemory                          // r/m may be memory
	NeedsAlignment                    // the legacy form faults on memory that is not aligned to 16 bytes
	WritesRM                          //
	ReadsFlags                        //
	WritesFlags                       //
	EarlyClobber                      // Dst may share a register with no operand but the tied one
	AlwaysTied                        // the tie holds with VEX too
	Idiom                             // another row spells the same instruction in assembly
)

// An Encoding says how to build a row's bytes.
type Encoding struct {
	Prefix    Prefix
	Map       Map
	Opcode    byte // for one-byte operands, the low bit is cleared
	Sizes     byte // the values of Inst.Size that vary the encoding, or-ed together
	Form      Form
	Bits      EncodingBits
	Immediate Immediate
	ModRM     byte // the opcode's extension, in place in the ModRM byte
	RegSlot   Slot // the slot in ModRM.reg, or NoSlot
	RMSlot    Slot // the slot in ModRM.rm or in the opcode, when r/m is a register
	VEXSlot   Slot // the slot in VEX.vvvv, or NoSlot
}

// NoSlot marks a field that encodes no register.
const NoSlot = SlotCount

// A Prefix is a mandatory prefix, numbered as VEX.pp numbers it.
type Prefix uint8

const (
	NoPrefix Prefix = iota
	Prefix66
	PrefixF3
	PrefixF2
)

// A Map is an opcode map, numbered as VEX.mmmmm numbers it.
type Map uint8

const (
	MapOneByte Map = iota
	Map0F
	Map0F38
	Map0F3A
)

// A Form says what follows the opcode, before any immediate.
type Form uint8

const (
	FormBare     Form = iota
	FormModRM         // a ModRM byte and an address
	FormFixed         // Encoding.ModRM as it stands
	FormInOpcode      // nothing, but the opcode's low bits hold a register
)

type EncodingBits uint8

const (
	HasVEX      EncodingBits = 1 << iota // Mods chooses between the legacy form and the AVX form
	OnlyVEX                              //
	Wide                                 // REX.W or VEX.W is always set
	Long                                 // VEX.L is always set
	ByteRM                               // r/m is one byte at every size
	Conditional                          // the opcode's low bits hold Inst.Cond
)

// An Immediate says how an instruction ends.
type Immediate uint8

const (
	NoImmediate   Immediate = iota
	Imm8                    //
	Imm16                   //
	Imm64                   //
	ImmShort                // of the operand's size up to 4 bytes, or one byte with the opcode two higher
	ImmArithmetic           // as ImmShort, with a form of its own for the accumulator
	ImmTest                 // of the operand's size up to 4 bytes, with a form of its own for the accumulator
	ImmShift                // one byte, or nothing for a count of one
	ImmMove                 // the shortest form of mov that gives the value
	ImmRegister             // Extra, in the upper half of a byte
	ImmRel8                 //
	ImmRel32                //
)

// An Operand is one operand as assembly spells it.
type Operand struct {
	Class Class
	Slot  Slot
	Field Field
}

// A Field is where an operand is encoded.
type Field uint8

const (
	FieldOther Field = iota
	FieldRM
	FieldVEX // the legacy form of the row lacks the operand
)

// A Class is the kind and width of an operand.
type Class uint8

const (
	NoClass        Class = iota
	ClassGeneral         // of Inst.Size
	ClassGeneral32       // of 8 bytes if Inst.Size is 8, else of 4
	ClassByte
	ClassWord
	ClassLong
	ClassQuad
	ClassTarget // the operand of an indirect branch
	ClassVector // of Inst.Size
	ClassXMM
	ClassYMM
	ClassX87
	ClassImmediate
	ClassLabel
	ClassCL
	ClassAX
	ClassDX
	ClassAccumulator // of Inst.Size
	ClassST0
	ClassXMM0
)

// UsesVEX reports whether in, an instruction of this row, has a VEX prefix.
func (e *Encoding) UsesVEX(in *Inst) bool {
	return e.Bits&OnlyVEX != 0 || e.Bits&HasVEX != 0 && (in.Mods&VEX != 0 || in.Size&e.Sizes == 32)
}

// VEXRegister returns the register in VEX.vvvv. A scalar row that merges into junk may leave it
// out, and then gets one that the instruction waits for anyway, if there is one.
func (e *Encoding) VEXRegister(in *Inst) Reg {
	if r := in.Regs[e.VEXSlot]; r != 0 {
		return r
	}
	if in.Mods&Memory == 0 && in.Regs[RM] >= XMM0 {
		return in.Regs[RM]
	}
	return in.Regs[Dst]
}
