package opt

// The application of the rule table. Each pattern is flattened, once for each order of its
// commutative operands, into a list of steps; the candidates for an instruction are those of its
// operation and predicate, and most fail on the operations of its first two operands.

import (
	"math/bits"
	"slices"
	"sync"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

type ruleMatcher struct {
	match  rules.Match
	values [16]ir.Value // by step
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

// A candidateSet holds up to 64 candidates, with the bits of those that each operand and stage allows.
type candidateSet struct {
	list      []candidate
	byOperand [2][ir.OpCount]uint64
	byStage   [3]uint64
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
	for i, wanted := range fl.operands {
		for op := range ir.OpCount {
			if wanted == ir.OpInvalid || wanted == op {
				set.byOperand[i][op] |= bit
			}
		}
	}
	if set.byStage[fl.rule.Stage] |= bit; fl.rule.Stage == rules.Always {
		set.byStage[rules.Late] |= bit
	}
}

type flattener struct {
	candidate
	operands    [2]ir.Op // what the root's first two must be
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
	if index > 0 && parent == 0 && operand < 2 {
		fl.operands[operand] = step.op
	}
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

// applyRules replaces v by the first rule of the stage at hand that applies.
func (s *simplifier) applyRules(v ir.Value) bool {
	f := s.f
	in := f.Inst(v)
	first, second := f.Op(in.Args[0]), f.Op(in.Args[1])
	for _, set := range candidatesFor(in) {
		for left := set.byOperand[0][first] & set.byOperand[1][second] & set.byStage[s.stage]; left != 0 && s.fuel > 0; left &= left - 1 {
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
