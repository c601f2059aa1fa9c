package opt

// Promotion of stack slots to SSA values.
//
// A slot is promoted if it is only loaded and stored, whole, plainly and with one type. One scan
// finds such slots and lists the accesses. A walk of that list forwards stores to the loads of the
// same block, and leaves the other loads to the SSA builder. Where very many variables are live at
// very many joins, SSA form is quadratic, and those that the builder cannot afford stay in memory.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/storage"
)

// In slotState.variableOf, a slot that stays in memory.
const pinned = -1

type slotState struct {
	variableOf []int32
	accesses   []ir.Value
	removals   []removal
}

// A removal is an access that goes if its slot is promoted.
type removal struct {
	slot, inst ir.Value
	held       ir.Value // what a load reads, having been stored in its own block
}

func (o *optimiser) promoteSlots() {
	f, s := o.f, &o.ssa
	if !o.findPromotableSlots() {
		return
	}
	o.describeAccesses()
	variableOf, promoted := o.slots.variableOf, false
	for id := int32(1); int(id) < len(s.variables); id++ {
		switch slot := s.variables[id].original; {
		case variableOf[slot] == pinned:
		case o.solveIfAffordable(id):
			f.Remove(slot)
			promoted = true
		default:
			variableOf[slot] = pinned
		}
	}
	if !promoted {
		return
	}
	for _, r := range o.slots.removals {
		switch {
		case variableOf[r.slot] == pinned:
		case r.held != 0:
			f.Replace(r.inst, r.held)
		default:
			f.Remove(r.inst)
		}
	}
	if o.proving {
		for _, v := range o.slots.accesses {
			if f.Op(v) == ir.OpForward {
				o.note(proof.Loaded, v, f.Resolve(v))
			}
		}
	}
	o.commit(proof.Slots, keepCFG)
}

// describeAccesses tells the SSA builder of the definitions and reads, and lists the other accesses.
func (o *optimiser) describeAccesses() {
	f, s, removals := o.f, &o.ssa, storage.Reserve(o.slots.removals[:0], len(o.slots.accesses))
	for _, v := range o.slots.accesses {
		in := f.Inst(v)
		id, b, r := o.slots.variableOf[in.Args[0]], f.BlockOf(v), removal{slot: in.Args[0], inst: v}
		switch {
		case id <= 0:
			continue
		case in.Op == ir.OpLoad:
			if r.held = s.definedIn(id, b); r.held == 0 {
				s.read(id, b, v)
				continue
			}
		case in.Op == ir.OpStore:
			s.define(id, b, in.Args[1])
		case in.Op == ir.OpLifetimeStart && s.variables[id].valueType != ir.Void:
			s.define(id, b, f.Undef(s.variables[id].valueType))
		}
		removals = append(removals, r)
	}
	o.slots.removals = removals
}

// findPromotableSlots declares a variable for each slot, pins those that must stay in memory, and
// lists the accesses block by block. It returns false if there is nothing to do.
func (o *optimiser) findPromotableSlots() bool {
	f, s := o.f, &o.ssa
	s.reset()
	for v := f.First(ir.Entry); v != 0; v = f.Next(v) {
		if f.Op(v) == ir.OpAlloca {
			s.declare(v, ir.Void)
		}
	}
	if len(s.variables) == 1 {
		return false
	}
	variableOf, accesses := storage.Zeroed(o.slots.variableOf, len(f.Insts)), o.slots.accesses[:0]
	o.slots.variableOf = variableOf
	for id := 1; id < len(s.variables); id++ {
		variableOf[s.variables[id].original] = int32(id)
	}
	if o.Debug && !o.Optimise {
		for _, binding := range f.Vars {
			variableOf[binding.Value] = pinned
		}
	}
	var returnTwice []ir.Block
	for _, b := range o.graph().Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			switch in := f.Inst(v); in.Op {
			case ir.OpLoad, ir.OpStore:
				t := in.Type
				if in.Op == ir.OpStore {
					t, variableOf[in.Args[1]] = f.Type(in.Args[1]), pinned
				}
				if id := variableOf[in.Args[0]]; id > 0 {
					accesses = append(accesses, v)
					if variable := &s.variables[id]; !in.Flags.IsPlainAccess() || variable.valueType != t && !o.adoptType(variable, t) {
						variableOf[in.Args[0]] = pinned
					}
				}
			case ir.OpLifetimeStart, ir.OpLifetimeEnd:
				accesses = append(accesses, v)
			default:
				if in.Op.IsCall() && f.CallMayReturnTwice(v) {
					returnTwice = append(returnTwice, b)
				}
				for _, arg := range f.Args(v) {
					variableOf[arg] = pinned
				}
			}
		}
		for _, edge := range f.Succs(b) {
			for _, arg := range f.List(edge.Args) {
				variableOf[arg] = pinned
			}
		}
	}
	if o.slots.accesses = accesses; returnTwice != nil {
		o.pinSlotsWrittenBefore(returnTwice)
	}
	return returnTwice == nil || o.Optimise
}

// pinSlotsWrittenBefore keeps in memory each slot that may have been written by the end of one of
// the blocks. After a call's second return, only memory is sure to hold what was last written.
func (o *optimiser) pinSlotsWrittenBefore(blocks []ir.Block) {
	f, leads := o.f, make([]bool, len(o.f.Blocks))
	for len(blocks) > 0 {
		b := blocks[len(blocks)-1]
		if blocks = blocks[:len(blocks)-1]; !leads[b] {
			leads[b] = true
			for _, p := range o.cfg.Preds(b) {
				blocks = append(blocks, p.From)
			}
		}
	}
	for _, v := range o.slots.accesses {
		if f.Op(v) == ir.OpStore && leads[f.BlockOf(v)] {
			o.slots.variableOf[f.Inst(v).Args[0]] = pinned
		}
	}
}

// adoptType gives a slot the type of its first access, if that type can be a variable's.
func (o *optimiser) adoptType(slot *variable, t ir.Type) bool {
	if slot.valueType != ir.Void || t.IsAggregate() || o.f.Module.StoreSize(t) > slotSize(o.f, slot.original) {
		return false
	}
	slot.valueType = t
	return true
}

func slotSize(f *ir.Func, slot ir.Value) int64 { return f.Inst(f.Inst(slot).Args[0]).Int() }
