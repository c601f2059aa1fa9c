// Package mir is the machine code between selection and encoding. Before allocation it is in SSA
// form over virtual registers, with block parameters; afterwards it has machine registers only and
// no parameters. It imports internal/isa.
//
// A fixed operand is a Copy to or from a machine register, next to the instruction that needs it.
// A machine register is live into a block only at the entry and after an Invoke.
package mir

import (
	"slices"

	"mlirc/internal/isa"
)

// A Func is one function. Block 0 is the entry, and no edge leads to it.
type Func struct {
	Insts  []isa.Inst
	Blocks []Block // before allocation in layout order, with their instructions in the same order
	Edges  []Edge
	Pool   []isa.Reg
	Values []Value    // by virtual register, less isa.FirstVirtual
	Remats []isa.Inst // index 0 is unused
	Slots  []Slot

	Reserved     isa.RegSet // never allocated: the stack pointer, and the frame pointer if there is one
	FrameChance  float32    // how likely a call is to run the prologue
	ReturnsTwice bool       // it calls setjmp, so no two values may share a spill slot
	VEX          bool       // vector moves take their AVX form
}

// A BlockID indexes Func.Blocks.
type BlockID uint32

// A List is a run of registers in Func.Pool.
type List struct{ Start, Len uint32 }

// A Block is Insts[Start:End], whose last instruction is its only terminator.
type Block struct {
	Start, End uint32
	Params     List
	FirstEdge  uint32
	EdgeCount  uint32
	Freq       float32 // runs for each call of the function
	Align      bool    // it heads a hot loop
	Frameless  bool    // it runs before the prologue, so it should use no callee-saved register
}

// An Edge passes Args to its target's parameters. A zero argument leaves its parameter undefined.
type Edge struct {
	To   BlockID
	Args List
	Freq float32
}

// A Value describes a virtual register.
type Value struct {
	Vector bool  // it needs a vector register, not a general one
	Size   uint8 // the bytes that a move must keep: 4, 8, 16 or 32
	// Remat indexes the instruction of Func.Remats that computes the value from nothing, given a
	// Dst. Such a value is never stored. With Floating it has no definition and is only an edge argument.
	Floating bool
	Remat    uint32
}

// A Slot is a piece of the frame. An address with isa.RefSlot is relative to it.
type Slot struct {
	Size, Align int64
}

// The first slots stand for areas that the calling convention places.
const (
	IncomingArgs  = iota // the stack arguments of this function
	OutgoingArgs         // those of the functions it calls
	AboveOutgoing        // the first byte after them
	FirstLocalSlot
)

// Reset empties f and keeps its storage.
func (f *Func) Reset() {
	*f = Func{
		Insts: f.Insts[:0], Blocks: f.Blocks[:0], Edges: f.Edges[:0], Pool: f.Pool[:0], Values: f.Values[:0],
		FrameChance: 1, Remats: append(f.Remats[:0], isa.Inst{}), Slots: append(f.Slots[:0], make([]Slot, FirstLocalSlot)...),
	}
}

// NewValue returns a new virtual register.
func (f *Func) NewValue(v Value) isa.Reg {
	f.Values = append(f.Values, v)
	return isa.FirstVirtual + isa.Reg(len(f.Values)-1)
}

// NewSlot returns the Ref of a new frame slot.
func (f *Func) NewSlot(size, align int64) uint32 {
	f.Slots = append(f.Slots, Slot{size, align})
	return uint32(len(f.Slots) - 1)
}

func (f *Func) Value(r isa.Reg) *Value { return &f.Values[r-isa.FirstVirtual] }
func (f *Func) List(l List) []isa.Reg  { return f.Pool[l.Start : l.Start+l.Len] }

// Succs returns b's outgoing edges.
func (f *Func) Succs(b BlockID) []Edge {
	return f.Edges[f.Blocks[b].FirstEdge:][:f.Blocks[b].EdgeCount]
}

// An Allocated is a function after register allocation. Its first blocks are those of the input, with
// the same ids and edges; the rest are pads, each of which lies on one edge and ends in a Jump.
type Allocated struct {
	Func
	Layout  []BlockID
	Written isa.RegSet // every machine register that holds a value somewhere

	// Origin gives, for each instruction, the index of the input instruction it stands for, or -1
	// for a move, spill, reload or rematerialisation. It is kept only for validation.
	Origin []int32
}

// DropMarkers removes the operand-less copies that are kept, like Origin, only for validation.
func (a *Allocated) DropMarkers() {
	for b := range a.Blocks {
		block := &a.Blocks[b]
		kept := slices.DeleteFunc(a.Insts[block.Start:block.End], func(in isa.Inst) bool { return in.Op == Copy })
		block.End = block.Start + uint32(len(kept))
	}
}
