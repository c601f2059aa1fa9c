package validate

// proof.Inline.
//
// An inlined call becomes a prologue, a copy of the callee, and an epilogue in a tail block whose
// parameter is the result. The copy is compared with the callee instruction by instruction. It gets
// fresh slots, and a fresh copy of each byval argument. Under an invoke, whatever may unwind out of
// it must reach the invoke's pad.

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

var _ = register(proof.Inline, func(c *checker) { c.inLockstep(checkInlining) })

func checkInlining(l lockstep) {
	old, f, sites := l.Before, l.After, map[ir.Value]*proof.Fact{}
	l.factsOf(proof.Inlined, func(fact *proof.Fact) { sites[fact.Values[0]] = fact })
	claimed := make([]bool, len(f.Insts))
	for _, b := range l.beforeGraph().order {
		l.requireParams(b, b)
		x, now := l.pastNewSlots(f.First(b)), b
		for v := old.First(b); v != 0; v = old.Next(v) {
			if !old.Op(v).IsCall() || sites[v] == nil {
				x = l.requireKept(v, x)
				continue
			}
			fact := sites[v]
			callee := l.calleeOf(v, l.Callees[fact.Numbers[0]])
			site := inlinedCall{lockstep: lockstep{l.checker, callee, make([]ir.Value, len(callee.Insts))},
				caller: l, call: v, base: fact.Blocks[0], tail: fact.Blocks[1], claimed: claimed}
			x, now = site.check(x, fact.Values[1:]), site.tail
		}
		if last := old.Terminator(b); sites[last] == nil || old.Op(last) != ir.OpInvoke {
			l.requireEdges(b, now, sameBlock)
		} else if !l.jumpsTo(x, old.Succs(b)[0].To) {
			l.failValue(last, "its tail goes on to its normal target")
		}
	}
}

// calleeOf returns body, if it is what a call is sure to run.
func (c *checker) calleeOf(call ir.Value, body *ir.Func) *ir.Func {
	if c.Before.Callee(call) != body.Symbol || body.Module != c.Before.Module || body.Info().Linkage.IsInterposable() || !c.Before.CallFits(call, body.Info().Sig) {
		c.failValue(call, "it calls %s, which nothing can replace, with that function's signature", body.Info().Name)
	}
	return body
}

func (c *checker) jumpsTo(x ir.Value, to ir.Block) bool {
	return c.After.Op(x) == ir.OpJump && c.After.Succs(c.After.BlockOf(x))[0].To == to
}

// An inlinedCall is in lockstep with its callee.
type inlinedCall struct {
	lockstep
	caller     lockstep
	call       ir.Value
	base, tail ir.Block
	claimed    []bool // the new values that have a role already
}

func (s *inlinedCall) need(holds bool, assertion string) {
	if !holds {
		s.failValue(s.call, "%s", assertion)
	}
}

// claim returns x, if it is new and has no other role.
func (s *inlinedCall) claim(x ir.Value) ir.Value {
	s.need(s.isNew(x) && !s.claimed[x], "each value of the copy is new")
	s.claimed[x] = true
	return x
}

// unwinding returns the unwind edge of the call, or nil.
func (s *inlinedCall) unwinding() *ir.Edge {
	if s.Before.Op(s.call) != ir.OpInvoke {
		return nil
	}
	return &s.Before.Succs(s.Before.BlockOf(s.call))[1]
}

// check starts at the prologue, and returns the instruction after the epilogue.
func (s *inlinedCall) check(prologue ir.Value, slots []ir.Value) ir.Value {
	callee, f := s.from, s.After
	var g graph
	g.compute(callee)
	s.need(s.Before.Inst(s.call).Flags&ir.MustTail == 0 && f.Info().Features.Has(callee.Info().Features) && !callee.Info().Is(ir.Naked|ir.ReturnsTwice),
		"the callee can run in the caller's frame")
	s.need(int(s.tail) >= len(s.Before.Blocks) && int(s.base+ir.Entry) >= len(s.Before.Blocks), "the copy and the tail are new blocks")
	s.need(f.Type(s.call) == s.Before.Type(s.call) && (f.Type(s.call) == ir.Void || slices.Equal(f.Params(s.tail), []ir.Value{s.call})), "the tail's parameter is the result")
	for v := callee.First(ir.Entry); v != 0; v = callee.Next(v) {
		if callee.Op(v) == ir.OpAlloca {
			s.to[v], slots = s.claim(slots[0]), slots[1:]
			s.requireAs(*callee.Inst(v), v, s.to[v])
		}
	}
	rest := s.checkBrackets(prologue)
	for _, b := range g.order {
		s.checkBlock(b)
	}
	return rest
}

// checkBrackets checks the prologue and the epilogue.
func (s *inlinedCall) checkBrackets(x ir.Value) ir.Value {
	callee, f, args, end := s.from, s.After, s.Before.Args(s.call)[1:], s.After.First(s.tail)
	bracket := func(opening, closing ir.Op) (operand ir.Value) {
		if operand = f.Inst(x).Args[0]; opening == ir.OpStackSave {
			operand = s.claim(x)
		}
		s.need(f.Op(x) == opening && *f.Inst(end) == ir.Inst{Op: closing, Args: [3]ir.Value{operand}}, "the epilogue closes what the prologue opens")
		x, end = f.Next(x), f.Next(end)
		return operand
	}
	for i, param := range callee.Params(ir.Entry) {
		s.to[param] = args[i]
		s.need(!s.Before.Op(args[i]).IsConstant() || sameConstant(s.Before, args[i], f, args[i]), "constants keep their ids")
		if passing := callee.Signature().Params[i]; passing.Attrs&ir.ByVal != 0 {
			slot, size := s.claim(bracket(ir.OpLifetimeStart, ir.OpLifetimeEnd)), f.Module.SizeOf(passing.Pointee)
			length := f.Inst(slot).Args[0]
			s.need(f.Op(slot) == ir.OpAlloca && f.Inst(length).Int() == size && f.Inst(slot).Align() >= max(int64(passing.Align), f.Module.AlignOf(passing.Pointee)) &&
				*f.Inst(x) == ir.Inst{Op: ir.OpMemcpy, Args: [3]ir.Value{slot, args[i], length}}, "a byval argument is copied to a new slot")
			s.to[param], x = slot, f.Next(x)
		}
	}
	movesStack := false
	for v := range ir.Value(len(callee.Insts)) {
		movesStack = movesStack || callee.Op(v) == ir.OpDynamicAlloca
		if callee.Op(v) == ir.OpAlloca && f.Op(x) == ir.OpLifetimeStart && f.Inst(x).Args[0] == s.to[v] {
			bracket(ir.OpLifetimeStart, ir.OpLifetimeEnd)
		}
	}
	if movesStack {
		bracket(ir.OpStackSave, ir.OpStackRestore)
	}
	s.need(s.jumpsTo(x, s.base+ir.Entry), "the prologue ends in a jump to the copy")
	return end
}

func (s *inlinedCall) checkBlock(b ir.Block) {
	callee, f := s.from, s.After
	s.need(callee.Blocks[b].Label == 0, "the callee has no labels")
	if b != ir.Entry {
		for i, v := range callee.Params(b) {
			s.to[v] = s.claim(f.Params(s.base + b)[i])
		}
	}
	x := f.First(s.base + b)
	for v := callee.First(b); v != 0; v = callee.Next(v) {
		if callee.Op(v) != ir.OpAlloca {
			s.to[v] = s.claim(x)
			x = s.checkInstruction(v, x)
		}
	}
	if op := callee.Op(callee.Terminator(b)); op != ir.OpReturn && op != ir.OpResume {
		s.requireEdges(b, f.BlockOf(s.to[callee.Terminator(b)]), func(to ir.Block) ir.Block { return s.base + to })
	}
}

// checkInstruction returns the instruction that follows x.
func (s *inlinedCall) checkInstruction(v, x ir.Value) ir.Value {
	callee, f, m, unwind := s.from, s.After, s.After.Module, s.unwinding()
	in, edges := *callee.Inst(v), f.Succs(f.BlockOf(x))
	switch {
	case in.Op == ir.OpVAStart, in.Op.IsCall() && (in.Flags&ir.MustTail != 0 || callee.CallMayReturnTwice(v)):
		s.need(false, "the callee does not depend on having a frame of its own")
	case in.Op == ir.OpReturn:
		s.need(s.jumpsTo(x, s.tail) && slices.EqualFunc(callee.Args(v), f.List(edges[0].Args), s.stands), "each return passes its result to the tail")
		return 0
	case in.Op == ir.OpResume && unwind != nil:
		s.checkResume(v, x, unwind)
		return 0
	case in.Op.IsCall():
		in.Flags &^= ir.TailHint
		if in.Op == ir.OpCall && unwind != nil && callee.CallMayUnwind(v) {
			in.Op = ir.OpInvoke
			s.requireAs(in, v, x)
			s.need(edges[1].To == unwind.To && s.caller.passes(unwind.Args, edges[1].Args), "a call that may unwind does so to the invoke's pad")
			return f.First(edges[0].To)
		}
	case in.Op == ir.OpLandingPad:
		s.need(f.Info().Personality == callee.Info().Personality, "both functions have one personality")
		if unwind != nil {
			own, outer := m.Clauses(in.Aux), m.Clauses(s.Before.Inst(s.Before.First(unwind.To)).Aux)
			in.Aux = m.InternClauses(ir.Clauses{Cleanup: own.Cleanup || outer.Cleanup, List: slices.Concat(own.List, outer.List)})
		}
	case isWeakerAccess(m, in, *f.Inst(x)):
		in.Aux = f.Inst(x).Aux
	}
	s.need(!isCallScoped(m, in), "no promise about aliasing that holds within one call is kept")
	s.requireAs(in, v, x)
	return f.Next(x)
}

// checkResume wants a pad that only passes on its parameters and the exception, and a jump that does the same.
func (s *inlinedCall) checkResume(v, x ir.Value, unwind *ir.Edge) {
	old, pad := s.Before, s.Before.First(unwind.To)
	onward := old.Succs(unwind.To)[0]
	s.need(old.Op(old.Next(pad)) == ir.OpJump && slices.Equal(old.List(onward.Args), append(slices.Clip(old.Params(unwind.To)), pad)) && s.jumpsTo(x, onward.To),
		"a resume jumps to just after the invoke's pad")
	args := s.After.Succs(s.After.BlockOf(x))[0].Args
	s.need(s.caller.passes(unwind.Args, args) && s.stands(s.from.Args(v)[0], s.After.List(args)[unwind.Args.Len]), "a resume passes its exception on")
}

func isCallScoped(m *ir.Module, in ir.Inst) bool {
	if in.Op < ir.OpLoad || in.Op > ir.OpMemset {
		return false
	}
	access := m.Access(ir.Access(in.Aux))
	return len(access.Scopes)+len(access.NoAlias) > 0 || m.IsCallScoped(access.Scalar)
}
