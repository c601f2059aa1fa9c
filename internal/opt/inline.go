package opt

// Inlining: the replacement of calls by copies of their callees. inline_cost.go chooses the calls.
//
// The caller's block ends with a prologue and a jump to the copy, whose returns jump to a tail
// block. The call's id becomes the tail's parameter, so no use of it changes. Slots move to the
// caller's entry block, with a lifetime that spans the copy. Under an invoke, calls that may unwind
// become invokes of the same pad, the callee's pads take on that pad's clauses, and a resume jumps
// to just after it.

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/storage"
)

// A callSite is a call that will be inlined.
type callSite struct {
	call   ir.Value
	callee *function
}

type inlineState struct {
	sites    []callSite
	copies   []ir.Value // by value of the callee
	marked   []bool     // by slot of the callee: it has a lifetime of its own
	operands []ir.Value

	known   []argumentFact // by value of the callee
	reached []bool         // by block of the callee

	onlyAddressTaken bool // the other calls have been weighed already
}

// inlineCalls inlines the calls that the cost model chooses.
func (o *optimiser) inlineCalls() {
	sites := o.chooseCallSites()
	if len(sites) == 0 {
		return
	}
	o.isolatePads(sites)
	var total footprint
	for _, site := range sites {
		more := footprintOf(site.callee.body)
		total = footprint{total.values + more.values, total.blocks + more.blocks + 1, total.edges + more.edges + 2, total.pool + more.pool}
	}
	reserve(o.f, total, roomToGrow)
	// From the last call of a block to its first, each split moves only what lies between two calls.
	for _, site := range slices.Backward(sites) {
		o.inlineCall(site.call, site.callee)
		for _, seen := range site.callee.sees {
			o.see(seen)
		}
	}
	o.commit(proof.Inline, keepNothing)
	o.pruneBlocks()
}

// isolatePads puts each landing pad that an inlined resume must get past in a block of its own.
func (o *optimiser) isolatePads(sites []callSite) {
	f, firstNew := o.f, ir.Value(len(o.f.Insts))
	for _, site := range sites {
		if f.Op(site.call) != ir.OpInvoke || !site.callee.resumes {
			continue
		}
		b := f.Succs(f.BlockOf(site.call))[1].To
		pad := f.First(b)
		if pad >= firstNew {
			continue
		}
		in, loc, params := *f.Inst(pad), f.Loc(pad), slices.Clone(f.Params(b))
		rest := f.SplitBefore(f.Next(pad))
		o.noteStart(rest, b, f.First(rest))
		f.Unlink(pad)
		*f.Inst(pad) = ir.Inst{Op: ir.OpParam, Type: in.Type}
		f.SetParams(rest, append(params, pad))
		f.SetParams(b, nil)
		for i, param := range params {
			params[i] = f.AddParam(b, f.Type(param))
		}
		build := f.BuildAtEnd(b, loc)
		newPad := build.Emit(in)
		o.note(proof.CopyOf, newPad, pad)
		build.Jump(rest, append(params, newPad)...)
	}
	if int(firstNew) != len(f.Insts) {
		o.commit(proof.Paths, keepNothing)
	}
}

// noteStart says that b starts in the old block from: before the instruction at, or else at the top.
func (o *optimiser) noteStart(b, from ir.Block, at ir.Value) {
	if o.proving {
		fact := proof.Fact{Claim: proof.StartsAt, Blocks: []ir.Block{b, from}}
		if at != 0 {
			fact.Values = []ir.Value{at}
		}
		o.noteFact(fact)
	}
}

// An inlining is one call on its way to being replaced.
type inlining struct {
	*inlineState
	f, callee *ir.Func
	call      ir.Value
	base      ir.Block // the callee's block b becomes base+b
	tail      ir.Block
	unwind    ir.Edge // of an invoke
	site      ir.Loc
	debug     bool
	isTooDeep bool              // so the copy gets the call's location, and no variables
	locations map[ir.Loc]ir.Loc // from the callee's to the copy's
}

// maxDescribedDepth bounds the inlined calls in one location. A chain of calls that each fold away has no other bound.
const maxDescribedDepth = 100

func (o *optimiser) inlineCall(call ir.Value, fn *function) {
	f, head, callee := o.f, o.f.BlockOf(call), fn.body
	in := inlining{inlineState: &o.inliner, f: f, callee: callee, call: call, site: f.Loc(call), debug: o.Debug}
	if in.isTooDeep = fn.describedDepth >= maxDescribedDepth; o.Debug && !in.isTooDeep {
		in.locations, o.current.describedDepth = map[ir.Loc]ir.Loc{}, max(o.current.describedDepth, fn.describedDepth+1)
	}
	in.copies, in.operands = storage.Zeroed(in.copies, len(callee.Insts)), append(in.operands[:0], f.Args(call)[1:]...)
	in.detachCall(head)
	in.base = ir.Block(len(f.Blocks)) - ir.Entry
	for range callee.Blocks[ir.Entry:] {
		f.NewBlock()
	}
	in.copyInstructions()
	in.enterAndLeave(head)
	for b := ir.Entry; int(b) < len(callee.Blocks); b++ {
		in.connectBlock(b)
	}
	for _, binding := range callee.Vars {
		binding.Value, binding.After = in.copies[binding.Value], in.copies[binding.After]
		if binding.Block != 0 && !in.isTooDeep {
			binding.Block, binding.Loc = in.base+binding.Block, in.location(binding.Loc)
			f.Vars = append(f.Vars, binding)
		}
	}
	if o.proving {
		values := []ir.Value{call}
		for v := callee.First(ir.Entry); v != 0; v = callee.Next(v) {
			if callee.Op(v) == ir.OpAlloca {
				values = append(values, in.copies[v])
			}
		}
		o.noteFact(proof.Fact{Claim: proof.Inlined, Values: values, Blocks: []ir.Block{in.base, in.tail}, Numbers: []int64{o.noteCallee(callee)}})
	}
}

// noteCallee adds a body to the evidence, and returns its index there.
func (o *optimiser) noteCallee(body *ir.Func) int64 {
	index, found := o.calleeIndex[body]
	if !found {
		index, o.callees = len(o.callees), append(o.callees, body)
		o.calleeIndex[body] = index
	}
	return int64(index)
}

// detachCall cuts head off before the call, and makes the tail.
func (in *inlining) detachCall(head ir.Block) {
	f := in.f
	if f.Op(in.call) == ir.OpInvoke {
		normal := f.Succs(head)[0].To
		in.unwind, in.tail = f.Succs(head)[1], f.NewBlock()
		build := f.BuildAtEnd(in.tail, in.site)
		build.Jump(normal)
	} else {
		in.tail = f.SplitBefore(f.Next(in.call))
	}
	result := f.Type(in.call)
	f.Remove(in.call)
	if result != ir.Void {
		*f.Inst(in.call) = ir.Inst{Op: ir.OpParam, Type: result}
		f.SetParams(in.tail, []ir.Value{in.call})
	}
}

// copyInstructions copies the callee's values. Their operands are still the callee's.
func (in *inlining) copyInstructions() {
	f, callee := in.f, in.callee
	in.marked = storage.Zeroed(in.marked, len(callee.Insts))
	for b := ir.Entry; int(b) < len(callee.Blocks); b++ {
		f.Blocks[in.base+b].Hints = callee.Blocks[b].Hints
		if b != ir.Entry {
			for _, v := range callee.Params(b) {
				in.copies[v] = f.AddParam(in.base+b, callee.Type(v))
			}
		}
		for v := callee.First(b); v != 0; v = callee.Next(v) {
			inst, loc := *callee.Inst(v), in.location(callee.Loc(v))
			switch inst.Op {
			case ir.OpAlloca:
				build := f.BuildAtEnd(ir.Entry, loc)
				in.copies[v] = build.Slot(slotSize(callee, v), inst.Align())
				continue
			case ir.OpLifetimeStart, ir.OpLifetimeEnd:
				in.marked[inst.Args[0]] = true
			case ir.OpCall, ir.OpInvoke:
				inst.Flags &^= ir.TailHint
			default:
				inst = withoutCallScopedAliasing(f.Module, inst)
			}
			in.copies[v] = f.Append(in.base+b, inst, loc)
		}
	}
}

// enterAndLeave ends head with the prologue, and starts the tail with the epilogue.
func (in *inlining) enterAndLeave(head ir.Block) {
	f, callee := in.f, in.callee
	prologue := f.BuildAtEnd(head, in.site)
	epilogue := ir.Builder{Func: f, Block: in.tail, Before: f.First(in.tail), At: in.site}
	bound := func(slot ir.Value) {
		prologue.Emit(ir.Inst{Op: ir.OpLifetimeStart, Args: [3]ir.Value{slot}})
		epilogue.Emit(ir.Inst{Op: ir.OpLifetimeEnd, Args: [3]ir.Value{slot}})
	}
	for i, param := range callee.Params(ir.Entry) {
		in.copies[param] = in.operands[i]
		if passing := callee.Signature().Params[i]; passing.Attrs&ir.ByVal != 0 {
			size := f.Module.SizeOf(passing.Pointee)
			slot := prologue.Slot(size, max(int64(passing.Align), f.Module.AlignOf(passing.Pointee)))
			bound(slot)
			prologue.Emit(ir.Inst{Op: ir.OpMemcpy, Args: [3]ir.Value{slot, in.operands[i], f.ConstInt(ir.I64, size)}})
			in.copies[param] = slot
		}
	}
	movesStack := false
	for v := range ir.Value(len(callee.Insts)) {
		movesStack = movesStack || callee.Op(v) == ir.OpDynamicAlloca
		if callee.Op(v) == ir.OpAlloca && !in.marked[v] {
			bound(in.copies[v])
		}
	}
	if movesStack {
		saved := prologue.Emit(ir.Inst{Op: ir.OpStackSave, Type: ir.Ptr})
		epilogue.Emit(ir.Inst{Op: ir.OpStackRestore, Args: [3]ir.Value{saved}})
	}
	prologue.Jump(in.base + ir.Entry)
}

func (in *inlining) value(v ir.Value) ir.Value {
	if in.copies[v] == 0 && v != 0 {
		in.copies[v] = in.f.Import(in.callee, v)
	}
	return in.copies[v]
}

func (in *inlining) list(values []ir.Value) ir.List {
	list := in.f.NewList(values...)
	for i, v := range values {
		in.f.Pool[int(list.Start)+i] = in.value(v)
	}
	return list
}

// connectBlock gives the copy of b its operands and its edges.
func (in *inlining) connectBlock(b ir.Block) {
	f, callee, block := in.f, in.callee, in.base+b
	for v := callee.First(b); v != 0; v = callee.Next(v) {
		var args [3]ir.Value
		if callee.Op(v).HasList() {
			list := in.list(callee.Args(v))
			args = [3]ir.Value{ir.Value(list.Start), ir.Value(list.Len)}
		} else {
			for i, arg := range callee.Args(v) {
				args[i] = in.value(arg)
			}
		}
		f.Inst(in.copies[v]).Args = args
	}
	f.SetSuccs(block, callee.Succs(b)...)
	for i, edge := range callee.Succs(b) {
		f.Succs(block)[i] = ir.Edge{To: in.base + edge.To, Args: in.list(callee.List(edge.Args)), Case: in.value(edge.Case), Weight: edge.Weight}
	}
	if last := f.Terminator(block); f.Op(last) == ir.OpReturn {
		makeJump(f, block, f.EdgeTo(in.tail, f.Args(last)...))
	}
	if in.unwind.To != 0 {
		in.connectUnwinding(block)
	}
}

// makeJump turns the terminator of b into a jump along edge.
func makeJump(f *ir.Func, b ir.Block, edge ir.Edge) {
	*f.Inst(f.Terminator(b)) = ir.Inst{Op: ir.OpJump}
	f.SetSuccs(b, ir.Edge{To: edge.To, Args: edge.Args})
}

// connectUnwinding leads the exceptions that leave a copied block to the invoke's pad.
func (in *inlining) connectUnwinding(b ir.Block) {
	f, m, pad := in.f, in.f.Module, in.f.First(in.unwind.To)
	for v := f.Terminator(b); v != 0; v = f.Prev(v) {
		switch inst := f.Inst(v); {
		case inst.Op == ir.OpLandingPad:
			own, outer := m.Clauses(inst.Aux), m.Clauses(f.Inst(pad).Aux)
			inst.Aux = m.InternClauses(ir.Clauses{Cleanup: own.Cleanup || outer.Cleanup, List: slices.Concat(own.List, outer.List)})
		case inst.Op == ir.OpResume:
			args := append(slices.Clone(f.List(in.unwind.Args)), inst.Args[0])
			makeJump(f, b, f.EdgeTo(f.Succs(in.unwind.To)[0].To, args...))
		case inst.Op == ir.OpCall && f.CallMayUnwind(v):
			inst.Op = ir.OpInvoke
			rest := f.SplitBefore(f.Next(v))
			f.SetSuccs(b, ir.Edge{To: rest}, f.EdgeTo(in.unwind.To, f.List(in.unwind.Args)...))
		}
	}
}

// location returns the caller's name for a location in the callee.
func (in *inlining) location(loc ir.Loc) ir.Loc {
	switch {
	case !in.debug:
		return loc
	case in.isTooDeep:
		return in.site
	}
	// The chain of calls runs from the inside out, so the new call site goes on its far end.
	copied, found := in.locations[loc]
	if !found {
		link := ir.Inlining{Loc: loc, CallSite: in.site}
		if loc >= ir.InlinedLoc {
			link = in.callee.Inlined[loc-ir.InlinedLoc]
			link.CallSite = in.location(link.CallSite)
		}
		copied, in.f.Inlined = ir.InlinedLoc+ir.Loc(len(in.f.Inlined)), append(in.f.Inlined, link)
		in.locations[loc] = copied
	}
	return copied
}

// withoutCallScopedAliasing drops the promises about aliasing that hold only within one call of a function.
func withoutCallScopedAliasing(m *ir.Module, in ir.Inst) ir.Inst {
	if hasAccessInfo(&in) && m.IsCallScoped(m.Access(ir.Access(in.Aux)).Scalar) {
		in.Aux = 0
	}
	return withoutScopes(m, in)
}

func withoutScopes(m *ir.Module, in ir.Inst) ir.Inst {
	if hasAccessInfo(&in) {
		if access := m.Access(ir.Access(in.Aux)); len(access.Scopes)+len(access.NoAlias) > 0 {
			in.Aux = uint32(m.InternAccess(ir.AccessInfo{Base: access.Base, Scalar: access.Scalar, Offset: access.Offset}))
		}
	}
	return in
}

func hasAccessInfo(in *ir.Inst) bool {
	return in.Aux != 0 && in.Op >= ir.OpLoad && in.Op <= ir.OpMemset
}
