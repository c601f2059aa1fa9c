package opt

// Cloning of blocks, for threading, rotation, unrolling and unswitching.
//
// A pass calls startCloning, copies regions and leads edges to the copies, and ends with
// commitClones. Inside a copy, operands name that copy's values. Every other use of a cloned value
// still names the original until commitClones gives it the definition that reaches it.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/storage"
)

type cloneState struct {
	variableOf []int32    // by original value
	values     []ir.Value // by original value, during one cloneRegion
	blocks     []ir.Block // likewise
}

func (o *optimiser) startCloning() {
	f, s := o.f, &o.cloner
	s.variableOf, s.values, s.blocks = storage.Zeroed(s.variableOf, len(f.Insts)), storage.Zeroed(s.values, len(f.Insts)), storage.Zeroed(s.blocks, len(f.Blocks))
	o.ssa.reset()
}

// cloneCost returns the size of a region, and whether it can be copied.
func cloneCost(f *ir.Func, region []ir.Block, contains func(ir.Block) bool) (size int, possible bool) {
	for _, b := range region {
		if f.Blocks[b].Label != 0 {
			return 0, false
		}
		for v := f.First(b); v != 0; v = f.Next(v) {
			switch op := f.Op(v); {
			case op == ir.OpAsm, op == ir.OpIndirect, op == ir.OpAlloca, op.IsCall() && f.CallMayReturnTwice(v),
				op == ir.OpInvoke && !contains(f.Succs(b)[0].To):
				return 0, false
			}
			size += sizeOf(f, v)
		}
	}
	return size, true
}

// blockCloneCost is cloneCost for one block that edges of any kind may be led away from.
func blockCloneCost(f *ir.Func, b ir.Block) (size int, possible bool) {
	size, possible = cloneCost(f, []ir.Block{b}, func(ir.Block) bool { return false })
	return size, possible && f.Op(f.First(b)) != ir.OpLandingPad
}

// cloneRegion copies blocks, each listed after its dominators, and returns the copy of the first.
// The copies have consecutive ids. Edges within the region lead to the copies.
func (o *optimiser) cloneRegion(region ...ir.Block) ir.Block {
	f, s, first := o.f, &o.cloner, ir.Block(len(o.f.Blocks))
	for _, b := range region {
		s.blocks[b] = f.NewBlock()
		o.noteStart(s.blocks[b], b, 0)
	}
	for _, b := range region {
		o.cloneBlock(b, s.blocks[b])
	}
	for _, b := range region {
		s.blocks[b] = 0
		for _, v := range f.Params(b) {
			s.values[v] = 0
		}
		for v := f.First(b); v != 0; v = f.Next(v) {
			s.values[v] = 0
		}
	}
	return first
}

func (o *optimiser) cloneBlock(b, clone ir.Block) {
	f, s := o.f, &o.cloner
	rename := func(values []ir.Value) {
		for i, v := range values {
			if int(v) < len(s.values) && s.values[v] != 0 {
				values[i] = s.values[v]
			}
		}
	}
	f.Blocks[clone].Hints = f.Blocks[b].Hints
	for _, v := range f.Params(b) {
		o.addClone(v, f.AddParam(clone, f.Type(v)))
	}
	for v := f.First(b); v != 0; v = f.Next(v) {
		in := *f.Inst(v)
		if in.Op.HasList() {
			in = f.WithList(in, f.Args(v)...)
		}
		copied := f.Append(clone, in, f.Loc(v))
		rename(f.Args(copied))
		o.addClone(v, copied)
		o.note(proof.CopyOf, copied, v)
	}
	f.SetSuccs(clone, f.Succs(b)...)
	for i := range f.Succs(clone) {
		edge := &f.Succs(clone)[i]
		edge.Args = f.NewList(f.List(edge.Args)...)
		rename(f.List(edge.Args))
		if int(edge.To) < len(s.blocks) && s.blocks[edge.To] != 0 {
			edge.To = s.blocks[edge.To]
		}
	}
}

func (o *optimiser) addClone(v, clone ir.Value) {
	f, s := o.f, &o.cloner
	s.values[v] = clone
	if f.Type(v) == ir.Void {
		return
	}
	if s.variableOf[v] == 0 {
		s.variableOf[v] = o.ssa.declare(v, f.Type(v))
		o.ssa.define(s.variableOf[v], f.BlockOf(v), v)
	}
	o.ssa.define(s.variableOf[v], f.BlockOf(clone), clone)
}

// dropScopes prepares a block for a copy that runs in another round of a loop. An alias scope may
// hold within one round only.
func dropScopes(f *ir.Func, b ir.Block) {
	for v := f.First(b); v != 0; v = f.Next(v) {
		*f.Inst(v) = withoutScopes(f.Module, *f.Inst(v))
	}
}

// commitClones restores SSA form, if anything was cloned, and reports whether it was.
func (o *optimiser) commitClones() bool {
	f, variableOf := o.f, o.cloner.variableOf
	if len(f.Blocks) == len(o.cloner.blocks) {
		return false
	}
	o.valid = keepNothing
	reaching := func(v ir.Value, b ir.Block) ir.Value {
		if int(v) >= len(variableOf) || variableOf[v] == 0 || f.BlockOf(v) == b {
			return v
		}
		standIn := f.NewValue(ir.Inst{Type: f.Type(v)}, 0)
		o.ssa.read(variableOf[v], b, standIn)
		return standIn
	}
	for _, b := range o.graph().Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			for i, arg := range f.Args(v) {
				if now := reaching(arg, b); now != arg {
					f.Args(v)[i] = now
				}
			}
		}
		for _, edge := range f.Succs(b) {
			args := f.List(edge.Args)
			for i, arg := range args {
				args[i] = reaching(arg, b)
			}
		}
	}
	o.solveVariables()
	o.removeUnreachable()
	o.commit(proof.Paths, keepCFG)
	return true
}
