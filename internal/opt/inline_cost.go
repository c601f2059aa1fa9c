package opt

// The choice of calls to inline. Sizes are in rough machine instructions.
//
// A call is inlined if the callee says always_inline; if it is the only use of a local function, so
// that the code only moves; or if what would be left of the callee, given the call's constant
// arguments, is hardly bigger than the call.

import (
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

const (
	smallCallee   = 40 // beyond the size of the call
	hintedCallee  = 65 // marked inline
	loopCallee    = 80 // called in a loop
	rareCallee    = 2  // called on a cold path, or from code that should be small
	onlyCallee    = 3000
	largestCaller = 20000
	largestFrame  = 4096 // bytes of slots that a callee may add to a recursive caller's frame
	callOverhead  = 5
)

// A profile is what the cost model knows of a body.
type profile struct {
	size  int
	frame int64

	uninlinable     bool
	readsFrame      bool // it moves the stack pointer, or asks where it was called from
	returnsTwice    bool
	callsIndirectly bool
	hasPads         bool
	resumes         bool
	hasLoops        bool
	hasScopes       bool // it promises things about aliasing that inlining drops
}

func (o *optimiser) measure() profile {
	f, g := o.f, o.graph()
	p := profile{uninlinable: f.Info().Is(ir.Naked | ir.ReturnsTwice)}
	for _, param := range f.Signature().Params {
		p.hasScopes = p.hasScopes || param.Attrs&(ir.NoAlias|ir.StructReturn) == ir.NoAlias
	}
	for _, block := range f.Blocks {
		p.uninlinable = p.uninlinable || block.Label != 0
	}
	for _, b := range g.Order {
		p.hasLoops = p.hasLoops || isHeader(g, b)
		for v := f.First(b); v != 0; v = f.Next(v) {
			p.size += sizeOf(f, v)
			switch in := f.Inst(v); in.Op {
			case ir.OpAlloca:
				p.frame += slotSize(f, v)
			case ir.OpCall, ir.OpInvoke:
				p.callsIndirectly = p.callsIndirectly || f.Callee(v) == 0
				p.returnsTwice = p.returnsTwice || f.CallMayReturnTwice(v)
				p.uninlinable = p.uninlinable || p.returnsTwice || in.Flags&ir.MustTail != 0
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
	if o.inliner.sawIndirect = o.current.callsIndirectly; !o.namesKeptFunction() {
		return nil
	}
	optional := o.Optimise && !o.current.returnsTwice && !f.Info().Is(ir.OptimiseNone)
	for _, b := range o.graph().Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if !f.Op(v).IsCall() {
				continue
			}
			callee := o.visibleCallee(v)
			if callee == nil || !o.mayInline(v, callee) {
				continue
			}
			required := callee.info.Is(ir.AlwaysInline) || f.Inst(v).Flags&ir.CallAlwaysInline != 0
			if required || optional && size < largestCaller && o.paysToInline(v, callee) {
				sites, size = append(sites, callSite{v, callee}), size+callee.size
				o.inliner.sawIndirect = o.inliner.sawIndirect || callee.callsIndirectly
				if callee.hasPads {
					f.Info().Personality = callee.info.Personality
				}
			}
		}
	}
	o.inliner.sites, o.current.size = sites, size
	return sites
}

func (o *optimiser) mayInline(call ir.Value, callee *function) bool {
	caller := o.f.Info()
	return !callee.uninlinable && o.f.Inst(call).Flags&(ir.MustTail|ir.CallNoInline) == 0 &&
		caller.Features.Has(callee.info.Features) &&
		(!callee.hasPads || caller.Personality == 0 || caller.Personality == callee.info.Personality)
}

func (o *optimiser) paysToInline(call ir.Value, callee *function) bool {
	f, b := o.f, o.f.BlockOf(call)
	switch {
	case callee.info.Is(ir.NoInline|ir.OptimiseNone) || callee.readsFrame:
		return false
	case callee.frame > largestFrame && o.current.recursive:
		return false
	case callee.hasLoops && callee.hasScopes:
		return false // the loops gain more from what is promised than from losing a call
	case callee.hasOneCaller() && callee.caller == o.current:
		return callee.size <= onlyCallee
	}
	allowed := smallCallee
	switch {
	case f.Op(f.Terminator(b)) == ir.OpUnreachable, f.Op(f.First(b)) == ir.OpLandingPad,
		callee.info.Is(ir.Cold), f.Info().Is(ir.Cold | ir.OptimiseSize):
		allowed = rareCallee
	case o.current.hasLoops && o.loops().Depth(b) > 0:
		allowed = loopCallee
	case callee.info.Is(ir.InlineHint):
		allowed = hintedCallee
	}
	allowed += sizeOf(f, call)
	return callee.size <= allowed
}
