package opt

// Known bits and ranges. A value's bounds come from its operands' when the walk reaches it. Under a
// branch, the values that the condition speaks of get tighter entries, which last until the walk
// leaves that part of the dominator tree.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

type boundsTable struct {
	entries  []boundsEntry // index 0 is no entry
	operands [3]rules.Bounds
	truths   [2]ir.Value // the constants false and true, once needed
	scoped   []int32     // the entries that hold only under a block, oldest first
}

type boundsEntry struct {
	rules.Bounds
	value ir.Value
	older int32
	under ir.Block
	cause ir.Value // the comparison that was assumed
}

func (s *simplifier) boundsOf(v ir.Value) (b rules.Bounds) {
	s.load(v, &b)
	return b
}

// load is boundsOf without the copies, which cost more than the inference.
func (s *simplifier) load(v ir.Value, b *rules.Bounds) {
	if entry := s.of(v).bounds; entry != 0 {
		*b = s.entries[entry].Bounds
	} else {
		b.SetGiven(s.f, v)
	}
}

// push starts a new entry for v.
func (s *simplifier) push(v ir.Value) *boundsEntry {
	info, index := s.of(v), int32(len(s.entries))
	s.entries = storage.Push(s.entries, boundsEntry{})
	entry := &s.entries[index]
	entry.value, entry.older, info.bounds = v, info.bounds, index
	return entry
}

// enter drops what does not hold in b, and assumes the condition of the edge into it.
func (s *simplifier) enter(b ir.Block) {
	for len(s.scoped) > 0 {
		entry := &s.entries[s.scoped[len(s.scoped)-1]]
		if s.domTree.Dominates(entry.under, b) {
			break
		}
		s.info[entry.value].bounds, s.scoped = entry.older, s.scoped[:len(s.scoped)-1]
	}
	f, preds := s.f, s.cfg.Preds(b)
	if len(preds) != 1 {
		return
	}
	switch p, end := preds[0], f.Inst(f.Terminator(preds[0].From)); {
	case end.Op == ir.OpBranch:
		s.assume(f.Resolve(end.Args[0]), p.Index == 0, b, rules.MaxConditionDepth)
	case end.Op == ir.OpSwitch && p.Index != 0:
		s.narrow(f.Resolve(end.Args[0]), ir.EQ, p.Edge(f).Case, b, 0)
	default:
		return
	}
	s.noteBlock(proof.Assumed, b)
}

func (s *simplifier) assume(condition ir.Value, holds bool, b ir.Block, depth int) {
	f := s.f
	if s.truths[0] == 0 {
		s.truths = [2]ir.Value{f.Const(ir.I1, 0), f.Const(ir.I1, 1)}
	}
	same, opposite := s.truths[1], s.truths[0]
	if !holds {
		same, opposite = opposite, same
	}
	s.narrow(condition, ir.EQ, same, b, 0)
	if depth == 0 || !f.Op(condition).IsPure() {
		return
	}
	f.ResolveArgs(condition)
	in := *f.Inst(condition)
	x, y, z := in.Args[0], in.Args[1], in.Args[2]
	switch in.Op {
	case ir.OpICmp:
		pred := in.Pred()
		if !holds {
			pred = pred.Inverse()
		}
		s.narrow(x, pred, y, b, condition)
		s.narrow(y, pred.Swapped(), x, b, condition)
	case ir.OpAnd, ir.OpOr:
		if holds == (in.Op == ir.OpAnd) {
			s.assume(x, holds, b, depth-1)
			s.assume(y, holds, b, depth-1)
		}
	case ir.OpSelect:
		if y == opposite {
			s.assume(x, false, b, depth-1)
			s.assume(z, holds, b, depth-1)
		}
		if z == opposite {
			s.assume(x, true, b, depth-1)
			s.assume(y, holds, b, depth-1)
		}
	}
}

func (s *simplifier) narrow(x ir.Value, pred ir.Pred, y ir.Value, b ir.Block, cause ir.Value) {
	if in := s.f.Inst(x); in.Type.IsWord() && !in.Op.IsConstant() {
		s.scoped = append(s.scoped, int32(len(s.entries)))
		s.load(x, &s.operands[0])
		s.load(y, &s.operands[1])
		s.operands[0].Assume(in.Type, pred, &s.operands[1])
		entry := s.push(x)
		entry.Bounds, entry.under, entry.cause = s.operands[0], b, cause
	}
}

// transfer returns the bounds of v from those of its operands here.
func (s *simplifier) transfer(v ir.Value) rules.Bounds {
	in := s.f.Inst(v)
	for i, arg := range in.Args[:in.Op.Arity()] {
		s.load(arg, &s.operands[i])
	}
	return rules.Transfer(in, s.f.Type(in.Args[0]), &s.operands)
}

// bound records the bounds of v, and reports whether they made it a constant.
func (s *simplifier) bound(v ir.Value) bool {
	in := s.f.Inst(v)
	if !rules.HasTransfer(in.Op) || !in.Type.IsWord() || !s.f.Type(in.Args[0]).IsWord() {
		return false
	}
	// These say nothing useful of a first operand that nothing is known of.
	if first := in.Args[0]; s.of(first).bounds == 0 && !s.isGivenBounds(first) {
		if in.Op == ir.OpPtrAdd || in.Op == ir.OpAdd || in.Op == ir.OpSub || in.Op == ir.OpXor || in.Op == ir.OpTrunc || in.Op == ir.OpICmp && in.Pred().IsEquality() {
			return false
		}
	}
	return s.record(v, s.transfer(v))
}

// isGivenBounds reports whether something may be known of v from its definition alone.
func (s *simplifier) isGivenBounds(v ir.Value) bool {
	in := s.f.Inst(v)
	return in.Op.IsConstant() || in.Type == ir.Ptr && (in.Op == ir.OpAlloca || in.Op.IsCall() || in.Op == ir.OpParam && s.f.BlockOf(v) == ir.Entry)
}

func (s *simplifier) record(v ir.Value, bounds rules.Bounds) bool {
	t := s.f.Type(v)
	if bounds == rules.Unknown(t) || s.of(v).bounds != 0 {
		return false
	}
	s.note(proof.Bounded, v)
	if bounds.IsExact() && t != ir.Ptr {
		return s.replace(v, s.f.Const(t, bounds.Low))
	}
	s.push(v).Bounds = bounds
	return false
}

func (s *simplifier) paramBounds(b ir.Block, param ir.Value) rules.Bounds {
	f, t := s.f, s.f.Type(param)
	var bounds rules.Bounds
	var seen, rises, falls bool
	for _, p := range s.cfg.Preds(b) {
		arg := f.Resolve(f.List(p.Edge(f).Args)[f.Inst(param).Aux])
		if arg == param || !s.canBeTaken(p) {
			continue
		}
		if in := f.Inst(arg); in.Op == ir.OpAdd && in.Flags&ir.NSW != 0 && f.Resolve(in.Args[0]) == param {
			if step := f.Inst(f.Resolve(in.Args[1])); step.Op == ir.OpConst {
				rises, falls = rises || step.Int() > 0, falls || step.Int() < 0
				continue
			}
		}
		if passed := s.boundsOf(arg); seen {
			bounds = bounds.Union(passed)
		} else {
			bounds, seen = passed, true
		}
		if bounds == rules.Unknown(t) {
			return bounds
		}
	}
	if !seen {
		return rules.Unknown(t)
	}
	return bounds.Stepped(t, rises, falls)
}

// pin makes v use a constant for an operand that has only that value here.
func (s *simplifier) pin(v, operand ir.Value, value uint64) {
	f := s.f
	if f.Type(operand) == ir.Ptr && value != 0 {
		return
	}
	s.note(proof.Pinned, v, operand)
	constant := f.Const(f.Type(operand), value)
	for i, arg := range f.Args(v) {
		if arg == operand {
			f.Args(v)[i] = constant
			s.of(operand).uses--
		}
	}
	s.changed = true
}

// imply decides a comparison by one of the same operands that a dominating branch has tested.
func (s *simplifier) imply(v ir.Value) bool {
	const maxTried = 8
	f, asked := s.f, *s.f.Inst(v)
	entry := s.of(asked.Args[0]).bounds
	for tried := 0; entry != 0 && tried < maxTried; tried, entry = tried+1, s.entries[entry].older {
		cause := s.entries[entry].cause
		given := *f.Inst(cause)
		if given.Args != asked.Args {
			commuteOperands(&given)
		}
		if given.Op != ir.OpICmp || given.Args != asked.Args {
			continue
		}
		outcome, pred := s.boundsOf(cause), given.Pred()
		if outcome.Low == 0 {
			pred = pred.Inverse()
		}
		if answer, decided := rules.Implies(pred, asked.Pred()); decided && outcome.IsExact() {
			s.note(proof.Implied, v, cause)
			return s.replace(v, f.Const(ir.I1, answer))
		}
	}
	return false
}
