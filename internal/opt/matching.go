package opt

// The application of the rule table. Each pattern is flattened, once for each order of its
// commutative operands, into a list of steps; the candidates for an instruction are those of its
// operation and predicate, sifted as a bit set by the shapes of its operands and of theirs.

import (
	"math/bits"
	"slices"
	"sync"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

const maxMatchSteps = 16

type ruleMatcher struct {
	match  rules.Match
	values [maxMatchSteps]ir.Value // by step
}

// A candidate is a rule with an order of operands.
type candidate struct {
	swaps uint8 // a bit for each commutative operation, in the order of steps
	steps []matchStep
	rule  *rules.Rule
}

// A matchStep looks at an operand of the value that an earlier step found.
type matchStep struct {
	parent, operand uint8
	repeats         uint8 // the earlier step, other than the root, that must have found the same value
	op              ir.Op // OpInvalid for any
	mode            uint8
	once, literal   bool
	flags           ir.Flags
	fixed           ir.Type
	term            *rules.Term
}

// A candidateSet holds up to 64 candidates, and the bits of those that each fact rules in or out.
type candidateSet struct {
	list     []candidate
	byStage  [3]uint64
	probes   [probeCount]probe
	same, i1 uint64 // those that need the first two operands to be one value, and the first to be an i1
}

// Probes 0 to 2 look at the root's operands, and the rest at the first two operands of its first two.
const probeCount = 7

type probe struct {
	picky   uint64 // those that need some shape here
	byShape [shapeCount]uint64
}

// A value's shape is its operation, except that zero and each integer comparison have their own.
const (
	zeroShape  = uint8(ir.OpCount)
	shapeCount = zeroShape + 1 + 32
)

func shapeOf(in *ir.Inst) uint8 {
	if in.Op == ir.OpICmp {
		return zeroShape + 1 + in.Mode%32
	} else if in.Op == ir.OpConst && in.Bits() == 0 {
		return zeroShape
	}
	return uint8(in.Op)
}

var candidates [ir.OpCount]struct {
	once   sync.Once
	byPred [32][]*candidateSet
}

func candidatesFor(in *ir.Inst) []*candidateSet {
	group, op := &candidates[in.Op], in.Op
	group.once.Do(func() {
		for _, rule := range rules.For(op) {
			for swaps, orders := 0, 1; swaps < orders; swaps++ {
				fl := flattener{candidate: candidate{swaps: uint8(swaps), rule: rule}, useful: true}
				fl.add(rule.Pattern, 0, 0)
				if orders = 1 << fl.commutative; fl.useful {
					sets := &group.byPred[rule.Pattern.Pred%32]
					if len(*sets) == 0 || len((*sets)[len(*sets)-1].list) == 64 {
						*sets = append(*sets, new(candidateSet))
					}
					(*sets)[len(*sets)-1].add(&fl)
				}
			}
		}
	})
	return group.byPred[in.Mode%32]
}

func (set *candidateSet) add(fl *flattener) {
	bit := uint64(1) << len(set.list)
	set.list = append(set.list, fl.candidate)
	var position [maxMatchSteps]int // of the probe for each step; past the last for a step too deep
	for i, step := range fl.steps[1:] {
		at := int(step.operand)
		if step.parent != 0 {
			if at += 3 + 2*position[step.parent]; position[step.parent] > 1 || step.operand > 1 {
				at = probeCount
			}
		}
		if position[i+1] = at; at == 0 && step.fixed == ir.I1 {
			set.i1 |= bit
		}
		if at <= 1 && step.repeats != 0 && position[step.repeats] == 1-at {
			set.same |= bit
		}
		if at >= probeCount || step.op == ir.OpInvalid {
			continue
		}
		p := &set.probes[at]
		p.picky |= bit
		if step.op != ir.OpConst {
			p.byShape[shapeOf(&ir.Inst{Op: step.op, Mode: step.mode})] |= bit
			continue
		}
		if step.term.Kind == rules.Constant || step.term.Number == 0 {
			p.byShape[zeroShape] |= bit
		}
		if !step.literal || step.term.Number != 0 {
			p.byShape[ir.OpConst] |= bit
		}
	}
	if set.byStage[fl.rule.Stage] |= bit; fl.rule.Stage == rules.Always {
		set.byStage[rules.Late] |= bit
	}
}

type flattener struct {
	candidate
	commutative int
	useful      bool // no swap puts a constant on the left
}

func (fl *flattener) add(term *rules.Term, parent, operand int) {
	index := len(fl.steps)
	step := matchStep{parent: uint8(parent), operand: uint8(operand), op: term.Op, mode: uint8(term.Pred), once: term.Once,
		literal: term.Kind == rules.Integer, flags: term.Flags, fixed: fl.rule.Classes[term.Class].Fixed, term: term}
	if term.IsConstant {
		step.op = ir.OpConst
	}
	if term.Slot != 0 {
		step.repeats = uint8(max(0, slices.IndexFunc(fl.steps, func(earlier matchStep) bool { return earlier.term.Slot == term.Slot })))
	}
	fl.steps = append(fl.steps, step)
	swap := 0
	if step.op.IsCommutative() {
		swap = int(fl.swaps) >> fl.commutative & 1
		fl.commutative++
		fl.useful = fl.useful && (swap == 0 || !term.Args[1].IsConstant)
	}
	for i, arg := range term.Args {
		fl.add(arg, index, i^swap)
	}
}

// sift returns those of the candidates in left that may match in, whose operands are resolved.
func (set *candidateSet) sift(f *ir.Func, in *ir.Inst, left uint64) uint64 {
	if in.Args[0] != in.Args[1] {
		left &^= set.same
	}
	if f.Type(in.Args[0]) != ir.I1 {
		left &^= set.i1
	}
	for i := 0; i < probeCount && left != 0; i++ {
		p := &set.probes[i]
		if left&p.picky == 0 {
			continue
		}
		var v ir.Value
		if i < 3 {
			v = in.Args[i]
		} else {
			v = f.Resolve(f.Inst(in.Args[(i-3)/2]).Args[(i-3)%2])
		}
		left &= ^p.picky | p.byShape[shapeOf(f.Inst(v))]
	}
	return left
}

// applyRules replaces v by the first rule of the stage at hand that applies.
func (s *simplifier) applyRules(v ir.Value) bool {
	in := s.f.Inst(v)
	for _, set := range candidatesFor(in) {
		for left := set.sift(s.f, in, set.byStage[s.stage]); left != 0 && s.fuel > 0; left &= left - 1 {
			c := &set.list[bits.TrailingZeros64(left)]
			if !s.matches(c, v) {
				continue
			}
			s.fuel--
			if s.proving {
				s.noteFact(proof.Fact{Claim: proof.Rewritten, Name: c.rule.Text, Values: []ir.Value{v}, Numbers: []int64{int64(c.swaps)}})
			}
			if c.rule.Replacement.Kind == rules.Variable {
				return s.reuse(v, s.instantiate(c.rule.Replacement, v))
			}
			return s.replace(v, s.instantiate(c.rule.Replacement, v))
		}
	}
	return false
}

func (s *simplifier) matches(c *candidate, v ir.Value) bool {
	f, values, m := s.f, &s.matcher.values, &s.matcher.match
	for i := range c.steps {
		step := &c.steps[i]
		if i > 0 {
			v = f.Resolve(f.Inst(values[step.parent]).Args[step.operand])
		}
		in := f.Inst(v)
		if step.op != 0 && (in.Op != step.op || in.Mode != step.mode || step.flags&^in.Flags != 0) || step.fixed != 0 && step.fixed != in.Type ||
			step.repeats != 0 && values[step.repeats] != v || step.literal && in.Bits() != step.term.Number&in.Type.Mask() || step.once && s.of(v).uses > 1 {
			return false
		}
		values[i] = v
	}
	m.Types = [len(m.Types)]ir.Type{}
	for i := range c.steps {
		term, in := c.steps[i].term, f.Inst(values[i])
		if t := m.Types[term.Class]; t != ir.Void && t != in.Type {
			return false
		}
		m.Types[term.Class], m.Values[term.Slot], m.Bits[term.Slot] = in.Type, values[i], in.Bits()
		if term.Kind > rules.Integer && m.Evaluate(term) != in.Bits() {
			return false
		}
	}
	return c.rule.Holds(m)
}

// instantiate builds a term of the matched rule's replacement before next.
func (s *simplifier) instantiate(term *rules.Term, next ir.Value) ir.Value {
	m := &s.matcher.match
	if term.IsConstant {
		return s.f.Const(m.Types[term.Class], m.Evaluate(term))
	}
	operands := [3]ir.Value{m.Values[term.Slot]}
	for i, arg := range term.Args {
		operands[i] = s.instantiate(arg, next)
	}
	if in := m.Instruction(term, operands); in.Op != ir.OpInvalid {
		return s.f.InsertBefore(next, in)
	}
	return operands[0]
}
