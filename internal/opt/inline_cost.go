package opt

// The choice of calls to inline. Sizes are in rough machine instructions.
//
// A call is inlined if the callee says always_inline; if it is the only use of a local function, so
// that the code only moves, and that is not too big; or if what would be left of the callee, given the call's constant
// arguments, is hardly bigger than the call.

import (
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

const (
	smallCallee   = 45   // beyond the size of the call
	hintedCallee  = 70   // marked inline
	rareCallee    = 1    // called on a cold path, or from code that should be small
	onlyCallee    = 150  // a bigger one gains too little to be optimised twice
	onlyHotCallee = 1000 // called in a loop and has none, or much simplified by its arguments
	maxMoves      = 4    // how often a function's code may, on average, have been moved and optimised again
	largestCaller = 20000
	largestFrame  = 4096 // bytes of slots that a callee may add to a recursive caller's frame
	callOverhead  = 5
	hotFrequency  = 3 // times for each call of the caller
	bestShrinkage = 8 // the most that arguments are expected to divide a callee's size by
)

// The limits of always_inline.
const (
	maxForcedDepth      = 100
	largestForcedCaller = 100_000
)

// callerMustShare are the attributes that a callee's code would lose in a caller without them.
const callerMustShare = ir.NoBuiltinCalls | ir.NullIsValid | ir.ProtectStack | ir.ProtectStackStrong | ir.ProtectStackAlways

// A profile is what the cost model knows of a body.
type profile struct {
	size       int
	vectorSize int // of the operations that give vectors
	frame      int64
	order      []ir.Block

	uninlinable     bool
	readsFrame      bool // it moves the stack pointer, or asks where it was called from
	callsIndirectly bool
	hasPads         bool
	resumes         bool
	hasLoops        bool
	hasScopes       bool // its accesses have annotations that inlining drops
}

func (o *optimiser) measure() profile {
	f, g := o.f, o.graph()
	p := profile{uninlinable: f.Info().Is(ir.Naked | ir.ReturnsTwice)}
	for _, block := range f.Blocks {
		p.uninlinable = p.uninlinable || block.Label != 0
	}
	for _, b := range g.Order {
		p.hasLoops = p.hasLoops || isHeader(g, b)
		for v := f.First(b); v != 0; v = f.Next(v) {
			if p.size += sizeOf(f, v); f.Type(v).IsVector() {
				p.vectorSize += sizeOf(f, v)
			}
			switch in := f.Inst(v); in.Op {
			case ir.OpLoad, ir.OpStore:
				p.hasScopes = p.hasScopes || withoutCallScopedAliasing(f.Module, *in) != *in
			case ir.OpAlloca:
				p.frame += slotSize(f, v)
			case ir.OpCall, ir.OpInvoke:
				p.callsIndirectly = p.callsIndirectly || f.Callee(v) == 0
				p.uninlinable = p.uninlinable || f.CallMayReturnTwice(v) || in.Flags&ir.MustTail != 0
			case ir.OpVAStart, ir.OpIndirect:
				p.uninlinable = true
			case ir.OpDynamicAlloca:
				p.readsFrame = true
			case ir.OpIntrinsic:
				id := intrinsic.ID(in.Aux)
				p.readsFrame = p.readsFrame || id == intrinsic.FrameAddress || id == intrinsic.ReturnAddress || id == intrinsic.AddressOfReturnAddress
			case ir.OpLandingPad:
				p.hasPads = true
			case ir.OpResume:
				p.resumes = true
			}
		}
	}
	if o.current.rank != 0 {
		p.order = slices.Clone(g.Order)
	}
	return p
}

// sizeOf estimates the machine instructions that v becomes.
func sizeOf(f *ir.Func, v ir.Value) int {
	switch in := f.Inst(v); in.Op {
	case ir.OpAlloca, ir.OpLifetimeStart, ir.OpLifetimeEnd, ir.OpFreeze, ir.OpTrunc, ir.OpPtrToInt, ir.OpIntToPtr,
		ir.OpExtractValue, ir.OpInsertValue, ir.OpJump, ir.OpReturn, ir.OpUnreachable:
		return 0
	case ir.OpPtrAdd:
		if f.Op(in.Args[1]) == ir.OpConst {
			return 0
		}
	case ir.OpShl:
		if amount, known := f.IntValue(in.Args[1]); known && amount <= 3 && in.Type == ir.I64 {
			return 0
		}
	case ir.OpZExt, ir.OpSExt:
		if f.Op(in.Args[0]) == ir.OpLoad || f.Type(in.Args[0]) == ir.I32 {
			return 0
		}
	case ir.OpCall, ir.OpInvoke:
		return callOverhead + len(f.Args(v))
	case ir.OpMemcpy, ir.OpMemmove, ir.OpMemset:
		if length, known := f.IntValue(in.Args[2]); known && length <= 32 {
			return 2
		}
		return callOverhead + 3
	case ir.OpSwitch:
		return 2 + len(f.Succs(f.BlockOf(v)))
	}
	return 1
}

// isLikelyInlined guesses, before any inlining, whether calls of fn will be inlined.
func (fn *function) isLikelyInlined() bool {
	return fn.info.Is(ir.AlwaysInline) ||
		!fn.uninlinable && !fn.info.Is(ir.NoInline|ir.NoReturn|ir.Cold) && (fn.size <= 2*hintedCallee || fn.hasOneCaller())
}

func (fn *function) hasOneCaller() bool {
	return fn.calls == 1 && !fn.addressTaken && fn.info.Linkage.IsLocal()
}

// chooseCallSites returns the calls to inline, each block's in order.
func (o *optimiser) chooseCallSites() []callSite {
	f, sites, size := o.f, o.inliner.sites[:0], o.current.size
	if !o.namesKeptFunction() {
		return nil
	}
	optional := o.Optimise && !f.Info().Is(ir.OptimiseNone)
	for _, b := range o.graph().Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if !f.Op(v).IsCall() {
				continue
			}
			callee := o.visibleCallee(v)
			if callee == nil || o.inliner.onlyAddressTaken && !callee.addressTaken || !o.mayInline(v, callee) {
				continue
			}
			required := (callee.info.Is(ir.AlwaysInline) || f.Inst(v).Flags&ir.CallAlwaysInline != 0) && callee.mayBeForcedInto(size)
			if required {
				o.current.forcedDepth = max(o.current.forcedDepth, callee.forcedDepth+1)
			}
			if required || optional && size < largestCaller && o.paysToInline(v, callee) {
				sites, size = append(sites, callSite{v, callee}), size+callee.size
				o.current.callsIndirectly = o.current.callsIndirectly || callee.callsIndirectly
				if callee.hasPads {
					f.Info().Personality = callee.info.Personality
				}
			}
		}
	}
	o.inliner.sites, o.current.size = sites, size
	return sites
}

// mayBeForcedInto keeps always_inline from taking quadratic time on a chain of calls, and exponential on a tree.
func (fn *function) mayBeForcedInto(callerSize int) bool {
	return fn.forcedDepth < maxForcedDepth && (fn.size <= hintedCallee || callerSize+fn.size <= largestForcedCaller)
}

func (o *optimiser) mayInline(call ir.Value, callee *function) bool {
	caller := o.f.Info()
	return !callee.uninlinable && o.f.Inst(call).Flags&(ir.MustTail|ir.CallNoInline) == 0 &&
		caller.Features.Has(callee.info.Features) &&
		(!callee.hasPads || caller.Personality == 0 || caller.Personality == callee.info.Personality)
}

func (o *optimiser) paysToInline(call ir.Value, callee *function) bool {
	f, b, saved := o.f, o.f.BlockOf(call), sizeOf(o.f, call)
	switch {
	case callee.info.Is(ir.NoInline|ir.OptimiseNone) || callee.readsFrame || callee.info.Attrs&^f.Info().Attrs&callerMustShare != 0:
		return false
	case callee.frame > largestFrame && o.current.recursive:
		return false
	case callee.size <= saved+rareCallee:
		return true
	case callee.hasLoops && (callee.hasScopes || losesNoAlias(f, call, callee)):
		return false // the loops gain more from what is promised than from losing a call
	}
	rare := callee.info.Is(ir.Cold) || o.frequencies().Cold[b]
	// A small caller is worth keeping small, to be inlined in its turn.
	if callee.hasOneCaller() && callee.caller == o.current && (!rare || o.current.size > hintedCallee) && o.paysToMove(call, callee) {
		o.current.moved += callee.moved + callee.size
		return true
	}
	allowed := rareCallee
	if !rare && !f.Info().Is(ir.Cold|ir.OptimiseSize) {
		allowed = callee.allowance(o.frequencies().Block[b] >= hotFrequency)
	}
	allowed += saved
	return callee.size <= allowed || callee.size <= bestShrinkage*allowed && o.shrinksTo(call, callee, allowed)
}

// losesNoAlias reports whether a noalias parameter is given anything but a slot, which needs no such promise.
func losesNoAlias(f *ir.Func, call ir.Value, callee *function) bool {
	for i, param := range callee.body.Signature().Params {
		if base, _ := rules.SplitOffset(f, f.Args(call)[i+1]); param.Attrs&(ir.NoAlias|ir.StructReturn) == ir.NoAlias && f.Op(base) != ir.OpAlloca {
			return true
		}
	}
	return false
}

// paysToMove weighs the only call of a function. Inlining it adds no code, but takes time.
func (o *optimiser) paysToMove(call ir.Value, callee *function) bool {
	if callee.moved > maxMoves*callee.size || callee.size > onlyHotCallee {
		return false
	}
	b := o.f.BlockOf(call)
	return callee.size <= onlyCallee || !callee.hasLoops && o.loops().Depth(b) > 0 && !o.frequencies().Cold[b] ||
		o.shrinksTo(call, callee, callee.size*2/3)
}

// allowance returns how much bigger than its call fn may be.
func (fn *function) allowance(isHot bool) int {
	base := smallCallee
	if fn.info.Is(ir.InlineHint) {
		base = hintedCallee
	}
	allowed := base
	if isHot && !fn.hasLoops {
		allowed += base
	}
	if len(fn.order) == 1 {
		allowed += base / 2
	}
	// A call saves no vector register.
	if 3*fn.vectorSize > fn.size {
		allowed += 3 * base / 2
	}
	return allowed
}

// An argumentFact is what a call's arguments say about one of the callee's values.
type argumentFact struct {
	bits               uint64
	isConstant, isSlot bool
}

// shrinksTo reports whether the callee would be small enough without the operations that constant
// arguments decide, the blocks that those cut off, and the accesses of the caller's slots.
func (o *optimiser) shrinksTo(call ir.Value, fn *function, allowed int) bool {
	f, callee, s := o.f, fn.body, &o.inliner
	factOf := func(arg ir.Value) argumentFact {
		base, _ := rules.SplitOffset(f, arg)
		return argumentFact{f.Inst(arg).Bits(), f.Op(arg) == ir.OpConst && f.Type(arg).IsWord(), f.Op(base) == ir.OpAlloca}
	}
	args := f.Args(call)[1:]
	if !slices.ContainsFunc(args, func(arg ir.Value) bool { return factOf(arg).isConstant || factOf(arg).isSlot }) {
		return false
	}
	s.known, s.reached = storage.Zeroed(s.known, len(callee.Insts)), storage.Zeroed(s.reached, len(callee.Blocks))
	for i, param := range callee.Params(ir.Entry) {
		s.known[param] = factOf(args[i])
	}
	s.reached[ir.Entry] = true
	for _, b := range fn.order {
		if !s.reached[b] {
			continue
		}
		last := callee.Terminator(b)
		for v := callee.First(b); v != last && allowed >= 0; v = callee.Next(v) {
			if !vanishes(callee, v, s.known) {
				allowed -= sizeOf(callee, v)
			}
		}
		edges := callee.Succs(b)
		if in := callee.Inst(last); (in.Op == ir.OpBranch || in.Op == ir.OpSwitch) && s.known[in.Args[0]].isConstant {
			edges = edges[edgeForBits(callee, b, s.known[in.Args[0]].bits):][:1]
		} else if allowed -= sizeOf(callee, last); allowed < 0 {
			return false
		}
		for _, edge := range edges {
			s.reached[edge.To] = true
		}
	}
	return allowed >= 0
}

// vanishes works out what is known of v, and reports whether it is likely to be optimised away.
func vanishes(f *ir.Func, v ir.Value, known []argumentFact) bool {
	switch in := f.Inst(v); {
	case in.Op == ir.OpLoad, in.Op == ir.OpStore:
		return known[in.Args[0]].isSlot
	case in.Op == ir.OpPtrAdd:
		known[v].isSlot = known[in.Args[0]].isSlot && (f.Op(in.Args[1]) == ir.OpConst || known[in.Args[1]].isConstant)
		return known[v].isSlot
	case rules.HasTransfer(in.Op) && in.Type.IsWord() && f.Type(in.Args[0]).IsWord():
		var args [3]rules.Bounds
		for i, arg := range f.Args(v) {
			if known[arg].isConstant {
				args[i] = rules.Exactly(f.Type(arg), known[arg].bits)
			} else if args[i].SetGiven(f, arg); !args[i].IsExact() {
				return in.Op == ir.OpSelect && i > 0
			}
		}
		result := rules.Transfer(in, f.Type(in.Args[0]), &args)
		known[v] = argumentFact{bits: result.Low, isConstant: result.IsExact()}
		return result.IsExact()
	}
	return false
}
