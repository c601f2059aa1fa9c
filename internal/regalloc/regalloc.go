// Package regalloc gives machine registers to the values of a mir.Func. It imports internal/mir,
// internal/isa and internal/storage.
//
// It never backtracks. Values that copies and edges join are merged into bundles, and bundles take
// registers in order of density: uses per instruction executed while they are live. A bundle that
// finds no register free throughout is split into the regions where a register pays (split.go) and
// lives in a stack slot elsewhere. A count of unserved operands at each position keeps back the
// registers that reloads will need. Last, the code is rewritten, with moves wherever a value's
// place changes.
//
// The quick strategy, for -O0, gives each value one interval and one place (quick.go). It also takes
// over where exact liveness would be quadratic: very many values, each live through very many blocks.
package regalloc

import (
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/storage"
)

// A position is a point in the code: instruction i reads at 2i and writes at 2i+1.
type position = int32

// A place is a machine register, inSlot, or for a whole value, varies.
type place uint8

const (
	inSlot place = iota
	varies
)

func (p place) reg() isa.Reg { return isa.Reg(p) }

// A valueID is a virtual register less isa.FirstVirtual.
type valueID = int32

func idOf(r isa.Reg) valueID { return valueID(r - isa.FirstVirtual) }

type value struct {
	from, to position // from its definition to its last use in layout order; to is 0 if it never appears
	hint     isa.Reg  // the quick strategy's one wish
	leader   valueID  // of its bundle
	slot     uint32
	place    place
	eager    bool // each definition also stores to the slot, which is then always current
}

// An Allocator holds the storage of one worker. The zero value is ready.
type Allocator struct {
	f           *mir.Func
	out         mir.Allocated
	quick       bool
	keepOrigins bool
	usable      isa.RegSet

	values    []value
	occupancy occupancy
	flagsLive []bool // after each instruction
	predStart []uint32
	preds     []pred
	spills    []spill
	spareSlot [isa.SlotCount]uint32

	liveness
	bundling
	splitter
	mover
	reach []mir.BlockID
}

type pred struct {
	from mir.BlockID
	edge uint32 // in Func.Edges
}

// Options choose how much work to do.
type Options struct {
	Quick       bool
	KeepOrigins bool
}

// Run allocates f, which it leaves unchanged. The result is valid until the next Run.
func (a *Allocator) Run(f *mir.Func, options Options) *mir.Allocated {
	a.f, a.quick, a.keepOrigins, a.usable = f, options.Quick, options.KeepOrigins, ^f.Reserved
	a.values = storage.Zeroed(a.values, len(f.Values))
	a.spills, a.spareSlot = a.spills[:0], [isa.SlotCount]uint32{}
	a.out.Reset()
	a.out.Slots = append(a.out.Slots[:0], f.Slots...)
	a.out.Written, a.out.VEX = 0, f.VEX
	a.mover.reset(len(f.Edges))
	a.findPreds()
	a.scan()
	switch {
	case a.quick:
		a.assignQuickly()
	case a.findRanges():
		a.coalesce()
		a.assignBundles()
	default:
		options.Quick = true
		return a.Run(f, options)
	}
	a.shareSlots()
	a.rewrite()
	return &a.out
}

func (a *Allocator) findPreds() {
	f := a.f
	a.predStart, a.preds = storage.Zeroed(a.predStart, len(f.Blocks)+2), storage.Zeroed(a.preds, len(f.Edges))
	for i := range f.Edges {
		a.predStart[f.Edges[i].To+2]++
	}
	for i := 2; i < len(a.predStart); i++ {
		a.predStart[i] += a.predStart[i-1]
	}
	for b := range f.Blocks {
		block := &f.Blocks[b]
		for edge := block.FirstEdge; edge < block.FirstEdge+block.EdgeCount; edge++ {
			next := &a.predStart[f.Edges[edge].To+1]
			a.preds[*next] = pred{mir.BlockID(b), edge}
			*next++
		}
	}
}

func (a *Allocator) predsOf(b mir.BlockID) []pred { return a.preds[a.predStart[b]:a.predStart[b+1]] }

func (a *Allocator) start(b mir.BlockID) position { return 2 * position(a.f.Blocks[b].Start) }
func (a *Allocator) end(b mir.BlockID) position   { return 2 * position(a.f.Blocks[b].End) }

// bank returns the registers that can hold v.
func (a *Allocator) bank(v valueID) isa.RegSet {
	if a.f.Values[v].Vector {
		return a.usable & isa.VectorRegs
	}
	return a.usable & isa.GeneralRegs
}

// paid returns the registers that cost no further push and pop.
func (a *Allocator) paid() isa.RegSet { return mir.CallerSaved | a.out.Written }
