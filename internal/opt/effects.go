package opt

// Inference of what functions do, and the marking of calls with it.
//
// Each pointer gets the set of objects that it may be based on: the function's parameters, its own
// slots, and anything else. The accesses and calls then say which kinds of memory the function reads
// and writes, and which parameters it writes through or lets escape.

import (
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/storage"
)

// An originSet has a bit for each of the first parameters, and these.
type originSet uint64

const (
	trackedParams           = 61
	fromSlot      originSet = 1 << 61
	fromGlobal    originSet = 1 << 62
	fromAnywhere  originSet = 1 << 63
)

// A summary is what a function is known not to do. Zero promises nothing.
type summary struct {
	effects                        ir.Effects
	noUnwind, willReturn, noReturn bool
	notCaptured, notWritten        originSet
}

type effectState struct {
	origins []originSet
	params  []ir.Param
}

// An origin that needs more sweeps than this to go round the loops is not worth finding.
const maxOriginSweeps = 8

func (o *optimiser) summarise() summary {
	f, g := o.f, o.graph()
	// Another copy of an inline function, optimised less, may do things that this one does not.
	linkage := f.Info().Linkage
	if !o.Optimise || linkage != ir.External && !linkage.IsLocal() || f.Info().Is(ir.Naked) || !o.findOrigins() {
		return summary{}
	}
	s := summary{ir.NoReads | ir.NoWrites, true, true, true, fromSlot - 1, fromSlot - 1}
	for _, b := range g.Order {
		s.willReturn = s.willReturn && !isHeader(g, b)
		for v := f.First(b); v != 0; v = f.Next(v) {
			s.add(f, v, o.effects.origins)
		}
	}
	s.notWritten &= s.notCaptured
	return s
}

// findOrigins reports whether it reached a fixed point.
func (o *optimiser) findOrigins() bool {
	f := o.f
	origins := storage.Zeroed(o.effects.origins, len(f.Insts))
	o.effects.origins = origins
	for v := range f.Insts {
		switch in := &f.Insts[v]; {
		case in.Type != ir.Ptr, in.Op == ir.OpPtrAdd, in.Op == ir.OpSelect, in.Op == ir.OpParam && f.Places[v].Block != ir.Entry:
		case in.Op == ir.OpParam && in.Aux < trackedParams:
			origins[v] = 1 << in.Aux
		case in.Op == ir.OpAlloca, in.Op == ir.OpDynamicAlloca:
			origins[v] = fromSlot
		case in.Op == ir.OpSymbol:
			origins[v] = fromGlobal
		default:
			origins[v] = fromAnywhere
		}
	}
	for range maxOriginSweeps {
		settled := true
		for _, b := range o.cfg.Order {
			for v := f.First(b); v != 0; v = f.Next(v) {
				if in := f.Inst(v); in.Op == ir.OpPtrAdd {
					origins[v] = origins[in.Args[0]]
				} else if in.Op == ir.OpSelect {
					origins[v] = origins[in.Args[1]] | origins[in.Args[2]]
				}
			}
			for _, edge := range f.Succs(b) {
				for i, arg := range f.List(edge.Args) {
					if param := f.Params(edge.To)[i]; origins[arg]&^origins[param] != 0 {
						origins[param] |= origins[arg]
						settled = settled && o.cfg.Rank[edge.To] > o.cfg.Rank[b]
					}
				}
			}
		}
		if settled {
			return true
		}
	}
	return false
}

// touch records reads (kind is ir.NoReads), writes (ir.NoWrites) or both through a pointer.
func (s *summary) touch(pointer originSet, kind ir.Effects) {
	if pointer&^(fromSlot|fromGlobal) != 0 {
		s.effects &^= kind & (ir.NoArgReads | ir.NoArgWrites)
	}
	if pointer >= fromGlobal {
		s.effects &^= kind & (ir.NoOtherReads | ir.NoOtherWrites)
	}
	if kind&ir.NoWrites != 0 {
		s.notWritten &^= pointer
	}
}

// add withdraws the promises that v breaks.
func (s *summary) add(f *ir.Func, v ir.Value, origins []originSet) {
	in, escaping := f.Inst(v), f.Args(v)
	switch op := in.Op; {
	case op == ir.OpPtrAdd, op == ir.OpSelect, op == ir.OpLifetimeStart, op == ir.OpLifetimeEnd,
		op == ir.OpICmp && f.Op(in.Args[1]) == ir.OpConst && f.Inst(in.Args[1]).Bits() == 0:
		return
	case op == ir.OpReturn:
		s.noReturn = false
	case op == ir.OpResume:
		s.noUnwind, s.willReturn = false, false
	case op.IsCall():
		s.addCall(f, v, origins)
		return
	case op >= ir.OpLoad && op <= ir.OpMemset && in.Flags.IsPlainAccess():
		kind := ir.NoWrites
		if op == ir.OpLoad {
			kind = ir.NoReads
		}
		s.touch(origins[in.Args[0]], kind)
		if escaping = escaping[1:]; op == ir.OpMemcpy || op == ir.OpMemmove {
			s.touch(origins[in.Args[1]], ir.NoReads)
			return
		}
	case op.IsPure(), op.IsTerminator(), op == ir.OpAlloca, op == ir.OpIntrinsic && intrinsic.Of(in).IsPure():
	default:
		s.effects, s.willReturn = 0, false
	}
	for _, arg := range escaping {
		s.notCaptured &^= origins[arg]
	}
}

func (s *summary) addCall(f *ir.Func, call ir.Value, origins []originSet) {
	possible, args := ^f.CallEffects(call), f.Args(call)
	s.noUnwind = s.noUnwind && (f.Op(call) == ir.OpInvoke || !f.CallMayUnwind(call))
	s.willReturn = s.willReturn && f.CallReturns(call)
	s.notCaptured &^= origins[args[0]]
	var throughArgs ir.Effects
	for _, kind := range [...]ir.Effects{ir.NoReads, ir.NoWrites} {
		if possible&kind&(ir.NoOtherReads|ir.NoOtherWrites) != 0 {
			s.touch(fromAnywhere, kind)
		}
		if possible&kind != 0 {
			throughArgs |= kind
		}
	}
	for i, param := range f.Module.Signature(ir.Sig(f.Inst(call).Aux)).Params {
		switch pointer := origins[args[i+1]]; {
		case param.Attrs&ir.ByVal != 0:
			s.touch(pointer, ir.NoReads)
			continue
		case param.Type != ir.Ptr && (param.Type.IsAggregate() || param.Type.Kind() == ir.KindPtr):
			s.touch(fromAnywhere, throughArgs)
		case param.Attrs&ir.ReadOnly != 0:
			s.touch(pointer, throughArgs&ir.NoReads)
		default:
			s.touch(pointer, throughArgs)
		}
		if param.Attrs&ir.NoCapture == 0 {
			s.notCaptured &^= origins[args[i+1]]
		}
	}
}

// annotateCalls marks calls with their callees' summaries, makes plain calls of the invokes that
// cannot unwind, and cuts off the code after calls that cannot return.
func (o *optimiser) annotateCalls() {
	f, changed, keep := o.f, false, keepCFG
	for _, b := range o.graph().Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if !f.Op(v).IsCall() {
				continue
			}
			returns := !f.Module.Symbol(f.Callee(v)).Is(ir.NoReturn)
			if callee := o.visibleCallee(v); callee != nil {
				marked := o.annotate(v, callee.summary)
				returns, changed = returns && !callee.summary.noReturn, changed || marked
				if o.proving && (marked || callee.summary.noReturn) {
					o.noteCallee(callee.body)
				}
			}
			if f.Op(v) == ir.OpInvoke && !f.CallMayUnwind(v) {
				f.Inst(v).Op = ir.OpCall
				build := f.BuildAtEnd(b, f.Loc(v))
				build.Jump(f.Succs(b)[0].To)
				changed, keep = true, keepNothing
			}
			if in := f.Inst(v); !returns && in.Op == ir.OpCall && in.Flags&ir.MustTail == 0 && f.Op(f.Next(v)) != ir.OpUnreachable {
				f.SplitBefore(f.Next(v))
				f.Append(b, ir.Inst{Op: ir.OpUnreachable}, f.Loc(v))
				changed, keep = true, keepNothing
			}
		}
	}
	if changed {
		o.valid &= keep
		o.removeUnreachable()
		o.commit(proof.Calls, keepCFG)
	} else if o.proving {
		o.beginStep()
	}
}

// annotate reports whether the summary told the call anything new.
func (o *optimiser) annotate(call ir.Value, s summary) bool {
	f := o.f
	in := f.Inst(call)
	old := *in
	in.Mode |= uint8(s.effects &^ f.CallEffects(call))
	if s.noUnwind && f.CallMayUnwind(call) {
		in.Flags |= ir.CallNoUnwind
	}
	if s.willReturn && s.noUnwind {
		in.Mode |= ir.CallWillReturn
	}
	signature := *f.Module.Signature(ir.Sig(in.Aux))
	params := append(o.effects.params[:0], signature.Params...)
	o.effects.params = params
	for i := range params[:min(len(params), trackedParams)] {
		if params[i].Type == ir.Ptr && s.notCaptured>>i&1 != 0 {
			params[i].Attrs |= ir.NoCapture
			if s.notWritten>>i&1 != 0 {
				params[i].Attrs |= ir.ReadOnly
			}
		}
	}
	if !slices.Equal(params, signature.Params) {
		signature.Params = params
		in.Aux = uint32(f.Module.InternSignature(&signature))
	}
	return *in != old
}
