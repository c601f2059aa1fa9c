package opt

// Local tables. A slot that is filled from a constant and then only read gives way to the constant.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

// The checker reads the whole function for each table.
const maxBorrowedTables = 16

func (o *optimiser) borrowTables() {
	f, borrowed := o.f, 0
	for v := ir.Value(1); int(v) < len(f.Insts) && borrowed < maxBorrowedTables; v++ {
		if f.Op(v) != ir.OpMemcpy || !rules.FillsFromConstant(f, v) {
			continue
		}
		slot, table := f.Inst(v).Args[0], f.Inst(v).Args[1]
		if markers, onlyRead := o.readersOf(slot, v); onlyRead {
			o.note(proof.Borrowed, v)
			for _, gone := range append(markers, v) {
				f.Remove(gone)
			}
			f.Replace(slot, table)
			borrowed++
		}
	}
	if borrowed > 0 {
		o.commit(proof.Edits, keepCFG)
	}
}

// readersOf reports whether, fill aside, the slot is only loaded from, and returns its lifetime markers.
func (o *optimiser) readersOf(slot, fill ir.Value) (markers []ir.Value, onlyRead bool) {
	for pointers := []ir.Value{slot}; len(pointers) > 0; pointers = pointers[1:] {
		for _, user := range o.uses().Of(pointers[0]) {
			switch in := o.f.Inst(user); {
			case in.Op == ir.OpPtrAdd:
				pointers = append(pointers, user)
			case in.Op == ir.OpLifetimeStart, in.Op == ir.OpLifetimeEnd:
				markers = append(markers, user)
			case user != fill && (in.Op != ir.OpLoad || !in.Flags.IsPlainAccess()):
				return nil, false
			}
		}
	}
	return markers, true
}
