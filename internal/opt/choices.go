package opt

// Loads through a choice of pointers, as C++'s std::min and std::max leave them. Where both pointers
// can be read, the choice moves to the values, so that neither address escapes.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

const (
	maxReadDistance = 32
	maxChoiceDepth  = 2
)

func (o *optimiser) loadBothChoices() {
	f, loads := o.f, o.slots.accesses[:0]
	for v := range ir.Value(len(f.Insts)) {
		if in := f.Inst(v); in.Op == ir.OpLoad && f.Op(in.Args[0]) == ir.OpSelect && in.Flags.IsPlainAccess() && !in.Type.IsAggregate() {
			if choice := f.Inst(in.Args[0]); isReadable(f, choice.Args[1], v, maxChoiceDepth) && isReadable(f, choice.Args[2], v, maxChoiceDepth) {
				loads = append(loads, v)
			}
		}
	}
	if o.slots.accesses = loads; len(loads) == 0 {
		return
	}
	for _, v := range loads {
		load, build := *f.Inst(v), f.BuildBefore(v)
		choice := *f.Inst(load.Args[0])
		for i := 1; i <= 2; i++ {
			choice.Args[i] = build.Emit(ir.Inst{Op: ir.OpLoad, Type: load.Type, Args: [3]ir.Value{choice.Args[i]}, Aux: load.Aux})
		}
		*f.Inst(v) = ir.Inst{Op: ir.OpSelect, Type: load.Type, Args: choice.Args}
	}
	o.commit(proof.Bytes, keepCFG)
	o.cleanUp()
}

// isReadable reports whether load could go through pointer too: it lies in a known object, or was
// just read with no call since.
func isReadable(f *ir.Func, pointer, load ir.Value, depth int) bool {
	if in := f.Inst(pointer); in.Op == ir.OpSelect && depth > 0 && isReadable(f, in.Args[1], load, depth-1) && isReadable(f, in.Args[2], load, depth-1) {
		return true
	}
	base, offset := rules.SplitOffset(f, pointer)
	if offset >= 0 && offset <= rules.Dereferenceable(f, base)-f.Module.StoreSize(f.Type(load)) {
		return true
	}
	for v, i := f.Prev(load), 0; v != 0 && i < maxReadDistance && !rules.MayStop(f, v) && f.Op(v) != ir.OpCall && f.Op(v) != ir.OpStackRestore; v, i = f.Prev(v), i+1 {
		if f.Op(v) == ir.OpLoad && f.Inst(v).Args[0] == pointer && f.Type(v) == f.Type(load) {
			return true
		}
	}
	return false
}
