package opt

// The application of the rule table. Each pattern is flattened, once for each order of its
// commutative operands, into a list of steps; the candidates for an instruction are those of its
// operation and predicate, and most fail on the operations of its first two operands.

import (
	"sync"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

type ruleMatcher struct {
	match  rules.Match
	values [16]ir.Value // by step
	varies func(ir.Value) bool
}

// A candidate is a rule with an order of operands.
type candidate struct {
	operands [2]ir.Op // what the first two must be; OpInvalid for anything
	stage    rules.Stage
	swaps    uint8 // a bit for each commutative operation, in the order of steps
	steps    []matchStep
	rule     *rules.Rule
}

// A matchStep looks at an operand of the value that an earlier step found.
type matchStep struct {
	parent, operand uint8
	op              ir.Op
	*rules.Term
}

var candidates [ir.OpCount]struct {
	once   sync.Once
	byPred [32][]candidate
}

func candidatesFor(in *ir.Inst) []candidate {
	group, op := &candidates[in.Op], in.Op
	group.once.Do(func() {
		for _, rule := range rules.For(op) {
			list := &group.byPred[rule.Pattern.Pred%32]
			for swaps, orders := 0, 1; swaps < orders; swaps++ {
				c, flattener := candidate{stage: rule.Stage, swaps: uint8(swaps), rule: rule}, flattener{swaps: swaps, useful: true}
				flattener.add(&c, rule.Pattern, 0, 0)
				if orders = 1 << flattener.commutative; flattener.useful {
					*list = append(*list, c)
				}
			}
		}
	})
	return group.byPred[in.Mode%32]
}

type flattener struct {
	swaps, commutative int
	useful             bool // no swap puts a constant on the left
}

func (fl *flattener) add(c *candidate, term *rules.Term, parent, operand int) {
	step, index := matchStep{uint8(parent), uint8(operand), term.Op, term}, len(c.steps)
	if term.IsConstant {
		step.op = ir.OpConst
	}
	c.steps = append(c.steps, step)
	if index > 0 && parent == 0 && operand < 2 {
		c.operands[operand] = step.op
	}
	swap := 0
	if step.op.IsCommutative() {
		swap = fl.swaps >> fl.commutative & 1
		fl.commutative++
		fl.useful = fl.useful && (swap == 0 || !term.Args[1].IsConstant)
	}
	for i, arg := range term.Args {
		fl.add(c, arg, index, i^swap)
	}
}

// applyRules replaces v by the first rule of the stage at hand that applies.
func (s *simplifier) applyRules(v ir.Value) bool {
	f := s.f
	in := f.Inst(v)
	first, second, list := f.Op(in.Args[0]), f.Op(in.Args[1]), candidatesFor(in)
	for i := range list {
		c := &list[i]
		if c.operands[0] != 0 && c.operands[0] != first || c.operands[1] != 0 && c.operands[1] != second ||
			c.stage != s.stage && (c.stage != rules.Always || s.stage == rules.Hoisting) || !s.matches(c, v) || s.fuel == 0 {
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
	return false
}

func (s *simplifier) matches(c *candidate, root ir.Value) bool {
	f, values, m := s.f, &s.matcher.values, &s.matcher.match
	for i, step := range c.steps {
		v := root
		if i > 0 {
			v = f.Resolve(f.Inst(values[step.parent]).Args[step.operand])
		}
		if in := f.Inst(v); step.op != 0 && (in.Op != step.op || in.Pred() != step.Pred || step.Flags&^in.Flags != 0) ||
			step.Kind == rules.Integer && in.Bits() != step.Number&in.Type.Mask() || step.Once && s.of(v).uses > 1 {
			return false
		}
		values[i] = v
	}
	if m.Bounds == nil {
		m.Bounds = s.boundsOf
	}
	clear(m.Values[:])
	clear(m.Types[:])
	m.Varies = s.matcher.varies
	for i, step := range c.steps {
		in, class, slot := f.Inst(values[i]), &m.Types[step.Class], &m.Values[step.Slot]
		if *class != ir.Void && *class != in.Type || step.Slot != 0 && *slot != 0 && *slot != values[i] {
			return false
		}
		*class, *slot, m.Bits[step.Slot] = in.Type, values[i], in.Bits()
		if step.Kind > rules.Integer && m.Evaluate(step.Term) != in.Bits() {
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
