// Package rules holds what the optimiser and the validator both take as given about operations: the
// table of simplification rules, which a test proves with Z3; the evaluation of operations on
// constants and on partly known operands; and the meaning of well-known library routines. It looks
// at one operation at a time and analyses no function. It imports internal/ir and internal/intrinsic.
package rules

import (
	"math"
	"math/bits"
	"strings"
	"sync"

	"mlirc/internal/ir"
)

// A Rule says that where Pattern matches and all Conditions hold, Replacement refines the match.
type Rule struct {
	Text        string // identifies the rule in proofs
	Pattern     *Term
	Conditions  []*Term
	Replacement *Term
	Classes     []Class
	Stage       Stage
}

// A Stage says when a rule is worth applying. It is true at any time.
type Stage uint8

const (
	Always   Stage = iota
	Late           // once no other pass will look at the code
	Hoisting       // while moving code out of loops
)

// A Class is the type that some terms of a rule share.
type Class struct {
	Family Family
	Fixed  ir.Type // if the rule says which
}

// A Family is the types that a class may take.
type Family uint8

const (
	AnyType  Family = iota // the rule only passes such values on
	Words                  // Integers, or ptr
	Integers               // of the widths at which rules are proved: 1, 8, 16, 32 and 64
	Floats                 // f32 or f64
)

// Admits reports whether the rule holds with t as the class's type.
func (c Class) Admits(t ir.Type) bool {
	if c.Fixed != ir.Void {
		return t == c.Fixed
	}
	switch t {
	case ir.I1, ir.I8, ir.I16, ir.I32, ir.I64:
		return c.Family != Floats
	case ir.Ptr:
		return c.Family <= Words
	case ir.F32, ir.F64:
		return c.Family == Floats || c.Family == AnyType
	}
	return c.Family == AnyType
}

// A Kind says what a Term is.
type Kind uint8

const (
	Operation Kind = iota // Op of Args; if Slot is not zero, the pattern names it
	Variable              // any value, in Slot
	Constant              // any constant, in Slot
	Define                // a condition that gives the constant in Slot the value of Args[0]
	Integer               // Number
	Float                 // Number, as the bits of an f64
	Minimum               // the least signed number
	Maximum               // the greatest signed number
	Width                 // the number of bits in the term's own type
	WidthOf               // the number of bits in the type of Args[0]
	Zeros                 // a field of the Bounds of the variable Args[0], and so down to SignedHigh
	Ones
	Low
	High
	SignedLow
	SignedHigh
	Invariant // whether the variable Args[0] stays the same in the loop at hand; proofs take it to be true
	Varying   // the opposite; proofs take it to be true as well
	Paired    // whether the quotient of the variables Args is computed anyway; proofs take it to be true
	Magic     // ⌈2^(width+Args[0]) / Args[1]⌉, truncated; proofs take it to be any number
)

// A Term is a node of a rule.
type Term struct {
	Kind       Kind
	Op         ir.Op
	Pred       ir.Pred
	Once       bool // the rule pays only if nothing else uses this operation
	IsConstant bool
	Slot       uint8
	Class      uint8
	Flags      ir.Flags
	Number     uint64
	Args       []*Term
}

const maxSlots, maxClasses = 8, 6

// A Match is what a rule's names stand for at one place.
type Match struct {
	Values [maxSlots]ir.Value // of variables and constants; slot 0 is not used
	Bits   [maxSlots]uint64   // of constants
	Types  [maxClasses]ir.Type
	Bounds func(ir.Value) Bounds // what is known of a value at that place

	Varies  func(ir.Value) bool      // whether a value changes in the loop at hand; may be nil
	Divides func(x, y ir.Value) bool // whether the function divides x by y; may be nil
}

// Holds reports whether the rule applies, given that its pattern has matched and has set the types
// of its own terms. It completes m, so that Replacement's constant terms can be evaluated.
func (r *Rule) Holds(m *Match) bool {
	for i, class := range r.Classes {
		if m.Types[i] == ir.Void {
			m.Types[i] = class.Fixed
		} else if !class.Admits(m.Types[i]) {
			return false
		}
	}
	for _, condition := range r.Conditions {
		if m.Evaluate(condition) == 0 {
			return false
		}
	}
	return true
}

// Evaluate returns the bits of a constant term.
func (m *Match) Evaluate(term *Term) uint64 {
	t := m.Types[term.Class]
	switch term.Kind {
	case Operation:
		var args [3]uint64
		for i, arg := range term.Args {
			args[i] = m.Evaluate(arg)
		}
		return evaluateWord(term.Op, term.Pred, m.Types[term.Args[0].Class], t, args[0], args[1], args[2])
	case Constant:
		return m.Bits[term.Slot]
	case Define:
		m.Bits[term.Slot] = m.Evaluate(term.Args[0])
		return 1
	case Integer:
		return term.Number & t.Mask()
	case Float:
		if t == ir.F32 {
			return uint64(math.Float32bits(float32(math.Float64frombits(term.Number))))
		}
		return term.Number
	case Minimum:
		return signBit(t)
	case Maximum:
		return signBit(t) - 1
	case Width:
		return uint64(t.Bits())
	case WidthOf:
		return uint64(m.Types[term.Args[0].Class].Bits()) & t.Mask()
	case Invariant, Varying:
		return bit(m.Varies == nil || m.Varies(m.Values[term.Args[0].Slot]) == (term.Kind == Varying))
	case Paired:
		return bit(m.Divides == nil || m.Divides(m.Values[term.Args[0].Slot], m.Values[term.Args[1].Slot]))
	case Magic:
		return magic(t, m.Evaluate(term.Args[0]), m.Evaluate(term.Args[1]))
	}
	b := m.Bounds(m.Values[term.Args[0].Slot])
	return [...]uint64{b.Zeros, b.Ones, b.Low, b.High, uint64(b.SignedLow), uint64(b.SignedHigh)}[term.Kind-Zeros] & t.Mask()
}

// Instruction returns the operation that a term of a replacement stands for. There, a cast truncates
// or extends as its types require, and between equal types it is OpInvalid: the operand itself.
func (m *Match) Instruction(term *Term, args [3]ir.Value) ir.Inst {
	in := ir.Inst{Op: term.Op, Mode: uint8(term.Pred), Flags: term.Flags, Type: m.Types[term.Class], Args: args}
	if in.Op >= ir.OpTrunc && in.Op <= ir.OpSExt {
		switch from := m.Types[term.Args[0].Class]; {
		case from == in.Type:
			return ir.Inst{}
		case from.Bits() > in.Type.Bits():
			in.Op, in.Flags = ir.OpTrunc, 0
		case in.Op == ir.OpTrunc:
			in.Op = ir.OpZExt
		}
	}
	return in
}

func magic(t ir.Type, shift, divisor uint64) uint64 {
	if divisor == 0 || shift >= 64 {
		return 0
	}
	power := uint64(t.Bits()) + shift
	quotient, remainder := bits.Div64(1<<(power-64)%divisor, 1<<power, divisor)
	return (quotient + min(remainder, 1)) & t.Mask()
}

var groups [ir.OpCount]struct {
	once   sync.Once
	rules  []*Rule
	byText map[string]*Rule
}

// For returns the rules whose pattern is an op, in the order in which to try them. It parses them
// when first asked.
func For(op ir.Op) []*Rule {
	group := &groups[op]
	group.once.Do(func() {
		for line := range strings.Lines(table[op]) {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			for _, text := range expand(line, '{', '}') {
				for _, text := range expand(text, '[', ']') {
					group.rules = append(group.rules, parse(text))
				}
			}
		}
		group.byText = make(map[string]*Rule, len(group.rules))
		for _, rule := range group.rules {
			group.byText[rule.Text] = rule
		}
	})
	return group.rules
}

// Find returns the rule for op with the given text, or nil.
func Find(op ir.Op, text string) *Rule {
	For(op)
	return groups[op].byText[text]
}

// expand returns a line for each choice among the alternatives in brackets, which all advance together.
func expand(line string, open, end byte) []string {
	var lines []string
	for {
		start := strings.IndexByte(line, open)
		if start < 0 {
			break
		}
		stop := start + strings.IndexByte(line[start:], end)
		for i, choice := range strings.Split(line[start+1:stop], ";") {
			if i == len(lines) {
				lines = append(lines, "")
			}
			lines[i] += line[:start] + strings.TrimSpace(choice)
		}
		line = line[stop+1:]
	}
	if lines == nil {
		return []string{line}
	}
	for i := range lines {
		lines[i] += line
	}
	return lines
}
