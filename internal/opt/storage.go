package opt

// The storage of bodies between the driver's stages. Most of its cost is in touching fresh memory.

import (
	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/storage"
)

// keep stores a renumbered copy of the current function over any earlier one, and makes that o.f.
// No pass may change it.
func (o *optimiser) keep() {
	var need footprint
	for i := range o.f.Insts {
		if o.f.Insts[i].Op > ir.OpForward {
			need.values++
		}
	}
	for i := range o.f.Blocks {
		if b := &o.f.Blocks[i]; !b.Removed {
			need.blocks, need.edges = need.blocks+1, need.edges+int(b.EdgeCount)
		}
	}
	if o.current.body == nil {
		o.current.body = new(ir.Func)
	}
	body := o.current.body
	empty(body)
	reserve(body, footprint{need.values + 1, need.blocks + 1, need.edges, min(len(o.f.Pool), need.values)}, 1)
	o.f.CompactInto(body)
	o.f, o.pass = body, "compact"
	o.commit(proof.Renumber, keepNothing)
}

// resume takes up the stored copy of the current function.
func (o *optimiser) resume() {
	empty(&o.work)
	reserve(&o.work, footprintOf(o.current.body), roomToGrow)
	o.work.CopyFrom(o.current.body)
	o.begin(&o.work)
}

// shed drops the tables that a huge function has grown.
func (o *optimiser) shed() {
	if len(o.f.Insts) >= storage.Huge {
		o.flowState, o.valueState, o.loopState = flowState{}, valueState{}, loopState{}
		o.valid, o.cfg, o.domTree, o.forest, o.useLists, o.heat = keepNothing, flow.Graph{}, flow.Dominators{}, flow.Loops{}, flow.Uses{}, flow.Frequencies{}
	}
}

func empty(f *ir.Func) {
	f.Insts, f.Places, f.Blocks, f.Edges, f.Pool = f.Insts[:0], f.Places[:0], f.Blocks[:0], f.Edges[:0], f.Pool[:0]
}

// A footprint is the lengths of a function's tables.
type footprint struct{ values, blocks, edges, pool int }

func footprintOf(f *ir.Func) footprint {
	return footprint{len(f.Insts), len(f.Blocks), len(f.Edges), len(f.Pool)}
}

const roomToGrow = 3

// reserve makes room for factor times more in one go, unless there is room for more. Growing by
// append would copy a large table many times.
func reserve(f *ir.Func, more footprint, factor int) {
	if cap(f.Insts)-len(f.Insts) < more.values {
		f.Insts, f.Places = storage.Reserve(f.Insts, factor*more.values), storage.Reserve(f.Places, factor*more.values)
		f.Blocks, f.Edges = storage.Reserve(f.Blocks, factor*more.blocks), storage.Reserve(f.Edges, factor*more.edges)
		f.Pool = storage.Reserve(f.Pool, factor*more.pool)
	}
}
