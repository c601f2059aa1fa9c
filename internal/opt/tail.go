package opt

// Calls in tail position. In a function that has nothing in its frame for a callee to point to, a
// call of itself becomes a jump, and any other is marked for the backend.

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

// hasEmptyFrame reports whether the function may give up its frame before a call.
func (o *optimiser) hasEmptyFrame() bool {
	f := o.f
	for i := range f.Insts {
		switch op := f.Insts[i].Op; {
		case op == ir.OpAlloca, op == ir.OpDynamicAlloca, op == ir.OpVAStart, op == ir.OpCall && f.CallMayReturnTwice(ir.Value(i)):
			return false
		}
	}
	return !slices.ContainsFunc(f.Signature().Params, func(p ir.Param) bool { return p.Attrs&ir.ByVal != 0 })
}

// lastCall returns the call just before b's terminator, if it may become a tail call, or else zero.
func lastCall(f *ir.Func, b ir.Block) ir.Value {
	if call := f.Prev(f.Terminator(b)); f.Op(call) == ir.OpCall && f.Inst(call).Flags&ir.NoTail == 0 {
		return call
	}
	return 0
}

// tailCalls returns the wanted calls whose result is returned at once. Where one jumps to a block
// that only returns, it gets a return of its own first.
func (o *optimiser) tailCalls(wanted func(call ir.Value) bool) (calls []ir.Value) {
	f, changed := o.f, false
	for _, b := range o.graph().Order {
		call, last := lastCall(f, b), f.Terminator(b)
		if call == 0 || !wanted(call) {
			continue
		}
		exit, results := last, f.Args(last)
		if f.Op(last) == ir.OpJump {
			edge := f.Succs(b)[0]
			exit = f.First(edge.To)
			if results = f.Args(exit); len(results) == 1 && f.Op(results[0]) == ir.OpParam && f.BlockOf(results[0]) == edge.To {
				results = f.List(edge.Args)[f.Inst(results[0]).Aux:][:1]
			}
		}
		if f.Op(exit) != ir.OpReturn || len(results) > 0 && results[0] != call {
			continue
		}
		if calls = append(calls, call); exit != last {
			f.Remove(last)
			o.note(proof.CopyOf, f.Append(b, f.WithList(ir.Inst{Op: ir.OpReturn}, results...), f.Loc(exit)), exit)
			f.SetSuccs(b)
			changed = true
		}
	}
	if changed {
		o.commitPaths()
	}
	return calls
}

func (o *optimiser) markTailCalls() {
	if !o.hasEmptyFrame() {
		return
	}
	f := o.f
	calls := o.tailCalls(func(call ir.Value) bool { return f.Inst(call).Flags&(ir.TailHint|ir.MustTail) == 0 })
	for _, call := range calls {
		f.Inst(call).Flags |= ir.TailHint
	}
	if len(calls) > 0 {
		o.commit(proof.Calls, keepCFG)
	}
}

// loopTailRecursion moves the whole body into a loop whose parameters are the function's.
func (o *optimiser) loopTailRecursion() {
	f := o.f
	if !o.current.recursive || f.Info().Linkage.IsInterposable() || !o.hasEmptyFrame() ||
		slices.ContainsFunc(f.Insts, func(in ir.Inst) bool { return withoutCallScopedAliasing(f.Module, in) != in }) {
		return
	}
	calls := o.tailCalls(func(call ir.Value) bool { return f.Callee(call) == f.Symbol && f.CallFits(call, f.Info().Sig) })
	if len(calls) == 0 {
		return
	}
	params := slices.Clone(f.Params(ir.Entry))
	header := f.SplitBefore(f.First(ir.Entry))
	f.SetParams(header, params)
	f.SetParams(ir.Entry, nil)
	for _, param := range params {
		f.AddParam(ir.Entry, f.Type(param))
	}
	build := f.BuildAtEnd(ir.Entry, f.Loc(f.First(header)))
	build.Jump(header, f.Params(ir.Entry)...)
	for _, call := range calls {
		makeJump(f, f.BlockOf(call), f.EdgeTo(header, f.Args(call)[1:]...))
		f.Remove(call)
	}
	for i := range f.Vars {
		if f.Vars[i].Block == ir.Entry {
			f.Vars[i].Block = header
		}
	}
	o.commit(proof.Recursion, keepNothing)
}
