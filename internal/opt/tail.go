package opt

// Calls in tail position. In a function that has nothing in its frame for a callee to point to, a
// call is marked for the backend, and a call of the function itself becomes a jump. If its result is
// only added to or multiplied, the loop carries the sum or the product so far.

import (
	"cmp"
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

func mayBeTailCall(f *ir.Func, v ir.Value) bool {
	return f.Op(v) == ir.OpCall && f.Inst(v).Flags&ir.NoTail == 0
}

// returnedAtOnce returns the wanted instructions that only a return of their result follows. Where
// one jumps to a block that only returns, it gets a return of its own first.
func (o *optimiser) returnedAtOnce(wanted func(ir.Value) bool) (found []ir.Value) {
	f, changed := o.f, false
	for _, b := range o.graph().Order {
		last := f.Terminator(b)
		v := f.Prev(last)
		if !wanted(v) {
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
		if f.Op(exit) != ir.OpReturn || len(results) > 0 && results[0] != v {
			continue
		}
		if found = append(found, v); exit != last {
			f.Remove(last)
			o.note(proof.CopyOf, f.Append(b, f.WithList(ir.Inst{Op: ir.OpReturn}, results...), f.Loc(exit)), exit)
			f.SetSuccs(b)
			changed = true
		}
	}
	if changed {
		o.commitPaths()
	}
	return found
}

func (o *optimiser) markTailCalls() {
	if !o.hasEmptyFrame() {
		return
	}
	f := o.f
	calls := o.returnedAtOnce(func(v ir.Value) bool { return mayBeTailCall(f, v) && f.Inst(v).Flags&(ir.TailHint|ir.MustTail) == 0 })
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
	isRecursion := func(v ir.Value) bool {
		return mayBeTailCall(f, v) && f.Callee(v) == f.Symbol && f.CallFits(v, f.Info().Sig)
	}
	combine := ir.OpInvalid
	tails := o.returnedAtOnce(func(v ir.Value) bool {
		in, call := f.Inst(v), f.Prev(v)
		if (in.Op == ir.OpAdd || in.Op == ir.OpMul) && in.Type.IsWord() && isRecursion(call) && (in.Args[0] == call) != (in.Args[1] == call) {
			combine = cmp.Or(combine, in.Op)
			return combine == in.Op
		}
		return isRecursion(v)
	})
	if len(tails) == 0 {
		return
	}
	header, soFar := o.loopAroundBody(), ir.Value(0)
	if slices.ContainsFunc(tails, func(v ir.Value) bool { return f.Op(v) == combine }) {
		soFar = f.AddParam(header, f.Signature().Result.Type)
		identity, entry := f.Const(f.Type(soFar), 0), &f.Succs(ir.Entry)[0]
		if combine == ir.OpMul {
			identity = f.Const(f.Type(soFar), 1)
		}
		entry.Args = f.Extend(entry.Args, identity)
	}
	for _, v := range tails {
		b, call, carried := f.BlockOf(v), v, soFar
		if in := f.Inst(v); in.Op == combine {
			call, carried = f.Prev(v), v
			in.Args[slices.Index(in.Args[:], call)], in.Flags = soFar, 0
		}
		edge := f.EdgeTo(header, f.Args(call)[1:]...)
		if soFar != 0 {
			edge.Args = f.Extend(edge.Args, carried)
		}
		makeJump(f, b, edge)
		f.Remove(call)
	}
	for b := ir.Entry; soFar != 0 && int(b) < len(f.Blocks); b++ {
		if last := f.Terminator(b); f.Op(last) == ir.OpReturn {
			build := f.BuildBefore(last)
			total := build.Binary(combine, soFar, f.Args(last)[0])
			f.Args(last)[0] = total
		}
	}
	o.commit(proof.Recursion, keepNothing)
}

// loopAroundBody moves the entry block's code and parameters to a new block, which it returns.
func (o *optimiser) loopAroundBody() ir.Block {
	f := o.f
	params, header := slices.Clone(f.Params(ir.Entry)), f.SplitBefore(f.First(ir.Entry))
	f.SetParams(header, params)
	f.SetParams(ir.Entry, nil)
	for _, param := range params {
		f.AddParam(ir.Entry, f.Type(param))
	}
	build := f.BuildAtEnd(ir.Entry, f.Loc(f.First(header)))
	build.Jump(header, f.Params(ir.Entry)...)
	return header
}
