package rules

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"mlirc/internal/ir"
)

// A parser reads one rule and infers its classes by unification. docs/rules.md gives the grammar.
// The table is part of the program, so a fault in it is a panic.
type parser struct {
	text, rest, token string

	names   []string // by slot
	named   []*Term
	terms   []*Term
	classes []Class
	parent  []uint8
}

func parse(text string) *Rule {
	p := &parser{text: text, rest: text, names: []string{""}, named: []*Term{nil}}
	p.advance()
	r := &Rule{Text: text, Pattern: p.expression(0)}
	matched := len(p.terms)
	p.expect("=>")
	r.Replacement = p.expression(0)
	p.unify(r.Pattern, r.Replacement)
	for more := p.accept("if"); more; more = p.accept(",") {
		if p.accept("late") {
			r.Stage = Late
			continue
		}
		condition := p.expression(0)
		if condition.Kind == Invariant {
			r.Stage = Hoisting
		} else if p.accept("=") {
			condition = p.term(Term{Kind: Define, Slot: condition.Slot, Args: []*Term{p.unify(condition, p.expression(0))}})
		}
		r.Conditions = append(r.Conditions, p.fix(condition, ir.I1))
	}
	p.expect("")
	r.Classes = p.numberClasses(matched)
	return r
}

// numberClasses numbers the classes densely. One that the pattern's terms do not decide is i64.
func (p *parser) numberClasses(matched int) []Class {
	var roots []uint8
	var classes []Class
	var truth uint8 // one more than the class that stands for all those of type i1
	for i, term := range p.terms {
		root := p.root(term.Class)
		if p.classes[root].Fixed == ir.I1 {
			truth = cmp.Or(truth, root+1)
			root = truth - 1
		}
		if !slices.Contains(roots, root) {
			class := p.classes[root]
			if i >= matched {
				class.Fixed = cmp.Or(class.Fixed, ir.I64)
			}
			roots, classes = append(roots, root), append(classes, class)
		}
		term.Class = uint8(slices.Index(roots, root))
	}
	if len(classes) > maxClasses || len(p.names) > maxSlots {
		p.fail("fewer names and types")
	}
	return classes
}

func (p *parser) fail(expected string) {
	panic(fmt.Sprintf("rule %q: expected %s at %q", p.text, expected, p.token+p.rest))
}

func isWordByte(c byte) bool { return c == '.' || c >= '0' && c <= '9' || c|32 >= 'a' && c|32 <= 'z' }

func (p *parser) advance() {
	p.rest = strings.TrimLeft(p.rest, " ")
	n := 0
	for n < len(p.rest) && isWordByte(p.rest[n]) {
		n++
	}
	if n == 0 && p.rest != "" {
		n = 1
		switch p.rest[:min(2, len(p.rest))] {
		case "=>", "==", "!=", "<=", ">=", "<<", ">>", "||":
			n = 2
		}
	}
	p.token, p.rest = p.rest[:n], p.rest[n:]
}

func (p *parser) accept(token string) bool {
	if p.token != token {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.fail(strconv.Quote(token))
	}
}

// infix returns the operation that an operator stands for, and its precedence, which is Go's.
func infix(token string) (string, int) {
	switch token {
	case "||":
		return "or", 1
	case "==":
		return "eq", 2
	case "!=":
		return "ne", 2
	case "<":
		return "ult", 2
	case "<=":
		return "ule", 2
	case ">":
		return "ugt", 2
	case ">=":
		return "uge", 2
	case "+":
		return "add", 3
	case "-":
		return "sub", 3
	case "|":
		return "or", 3
	case "^":
		return "xor", 3
	case "*":
		return "mul", 4
	case "&":
		return "and", 4
	case "<<":
		return "shl", 4
	case ">>":
		return "lshr", 4
	}
	return "", 0
}

func (p *parser) expression(above int) *Term {
	left := p.primary()
	if p.accept(":") {
		p.annotate(left)
	}
	for {
		name, precedence := infix(p.token)
		if precedence <= above {
			return left
		}
		p.advance()
		left = p.operation(name, left, p.expression(precedence))
	}
}

// annotate reads a type, or a name whose type is meant.
func (p *parser) annotate(term *Term) {
	if slot := slices.Index(p.names, p.token); slot > 0 {
		p.unify(term, p.named[slot])
	} else if width, err := strconv.Atoi(strings.TrimPrefix(p.token, "i")); err == nil {
		p.fix(term, ir.Int(width))
	} else {
		p.fail("a type")
	}
	p.advance()
}

func (p *parser) primary() *Term {
	token := p.token
	p.advance()
	switch {
	case token == "(":
		defer p.expect(")")
		return p.expression(0)
	case token == "-" && p.token[0] <= '9' && isWordByte(p.token[0]):
		defer p.advance()
		return p.number("-" + p.token)
	case token == "-":
		return p.operation("sub", p.number("0"), p.primary())
	case token == "~":
		return p.operation("xor", p.primary(), p.number("-1"))
	case token == "" || !isWordByte(token[0]):
		p.fail("a term")
	case token[0] <= '9':
		return p.number(token)
	case p.accept("("):
		var args []*Term
		for more := true; more; more = p.accept(",") {
			args = append(args, p.expression(0))
		}
		p.expect(")")
		return p.operation(token, args...)
	case p.accept("@"):
		name, term := p.name(token), p.primary()
		term.Slot = name.Slot
		return p.unify(name, term)
	}
	if i := slices.Index([]string{"min", "max", "width"}, token); i >= 0 {
		return p.restrict(p.term(Term{Kind: Minimum + Kind(i), IsConstant: true}), Integers)
	}
	return p.name(token)
}

func (p *parser) number(text string) *Term {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return p.restrict(p.term(Term{Kind: Integer, IsConstant: true, Number: uint64(n)}), Words)
	}
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		p.fail("a number")
	}
	return p.restrict(p.term(Term{Kind: Float, IsConstant: true, Number: math.Float64bits(x)}), Floats)
}

func (p *parser) name(name string) *Term {
	term := p.term(Term{Kind: Variable})
	if name[0] <= 'Z' {
		term.Kind, term.IsConstant = Constant, true
		p.restrict(term, Words)
	}
	if !slices.Contains(p.names, name) {
		p.names, p.named = append(p.names, name), append(p.named, term)
	}
	term.Slot = uint8(slices.Index(p.names, name))
	return p.unify(p.named[term.Slot], term)
}

var (
	functionNames  = []string{"bits", "zeros", "ones", "lo", "hi", "slo", "shi", "invariant", "varying", "paired", "magic"}
	flagNames      = []string{"nsw", "nuw", "exact", "disjoint", "nneg", "inbounds", "nnan", "ninf", "nsz"}
	compareNames   = []string{"eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"}
	comparePreds   = []ir.Pred{ir.EQ, ir.NE, ir.UGT, ir.UGE, ir.ULT, ir.ULE, ir.SGT, ir.SGE, ir.SLT, ir.SLE}
	floatPredNames = []string{"foeq", "fogt", "foge", "folt", "fole", "fone", "ford", "funo", "fueq", "fugt", "fuge", "fult", "fule", "fune"}
)

func (p *parser) operation(spelling string, args ...*Term) *Term {
	name, flags, _ := strings.Cut(spelling, ".")
	term := p.term(Term{Args: args, IsConstant: !slices.ContainsFunc(args, func(arg *Term) bool { return !arg.IsConstant })})
	if i := slices.Index(functionNames, name); i >= 0 {
		term.Kind, term.IsConstant = WidthOf+Kind(i), true
		if term.Kind != WidthOf && (term.Kind < Invariant || term.Kind > Paired) {
			p.unify(term, args...)
		}
		return p.restrict(term, Words)
	}
	for flag := range strings.SplitSeq(flags, ".") {
		if i := slices.Index(flagNames, flag); i >= 0 {
			term.Flags |= 1 << i
		} else if flag == "once" {
			term.Once = true
		} else if flag != "" {
			p.fail("a flag")
		}
	}
	if i := slices.Index(compareNames, name); i >= 0 {
		term.Op, term.Pred = ir.OpICmp, comparePreds[i]
	} else if i := slices.Index(floatPredNames, name); i >= 0 {
		term.Op, term.Pred = ir.OpFCmp, ir.FOEQ+ir.Pred(i)
	} else {
		for term.Op = ir.OpFreeze; term.Op.IsPure() && term.Op.String() != name; {
			term.Op++
		}
	}
	if !term.Op.IsPure() || len(args) != term.Op.Arity() {
		p.fail("an operation with its operands")
	}
	p.inferClasses(term)
	return term
}

func (p *parser) inferClasses(term *Term) {
	args := term.Args
	switch op := term.Op; {
	case op == ir.OpSelect:
		p.fix(args[0], ir.I1)
		p.unify(term, args[1:]...)
	case op == ir.OpICmp:
		p.restrict(p.unify(args[0], args[1]), Words)
		p.fix(term, ir.I1)
	case op == ir.OpFCmp:
		p.restrict(p.unify(args[0], args[1]), Floats)
		p.fix(term, ir.I1)
	case op >= ir.OpSAddOverflow && op <= ir.OpUMulOverflow:
		p.restrict(p.unify(args[0], args[1]), Integers)
		p.fix(term, ir.I1)
	case op == ir.OpPtrAdd:
		p.fix(p.unify(term, args[0]), ir.Ptr)
		p.fix(args[1], ir.I64)
	case op == ir.OpPtrToInt:
		p.fix(args[0], ir.Ptr)
		p.fix(term, ir.I64)
	case op == ir.OpIntToPtr:
		p.fix(args[0], ir.I64)
		p.fix(term, ir.Ptr)
	case op == ir.OpFPExt, op == ir.OpFPTrunc:
		p.restrict(args[0], Floats)
		p.restrict(term, Floats)
	case op == ir.OpSIToFP, op == ir.OpUIToFP:
		p.restrict(args[0], Integers)
		p.restrict(term, Floats)
	case op >= ir.OpTrunc && op <= ir.OpSExt:
		p.restrict(args[0], Integers)
		p.restrict(term, Integers)
	case op >= ir.OpFAdd && op <= ir.OpSqrt:
		p.restrict(p.unify(term, args...), Floats)
	case op < ir.OpFAdd:
		p.restrict(p.unify(term, args...), Integers)
	default:
		p.fail("an operation that rules can speak of")
	}
}

// term adds a term in a class of its own.
func (p *parser) term(t Term) *Term {
	t.Class = uint8(len(p.classes))
	p.terms, p.classes, p.parent = append(p.terms, &t), append(p.classes, Class{}), append(p.parent, t.Class)
	return &t
}

func (p *parser) root(class uint8) uint8 {
	for p.parent[class] != class {
		class = p.parent[class]
	}
	return class
}

// unify puts the terms in one class, and returns the last.
func (p *parser) unify(term *Term, others ...*Term) *Term {
	for _, other := range others {
		old := p.root(other.Class)
		p.restrict(p.fix(term, p.classes[old].Fixed), p.classes[old].Family)
		p.parent[old], term = p.root(term.Class), other
	}
	return term
}

func (p *parser) fix(term *Term, t ir.Type) *Term {
	class := &p.classes[p.root(term.Class)]
	if class.Fixed = cmp.Or(class.Fixed, t); t != ir.Void && class.Fixed != t {
		p.fail("types that agree")
	}
	return term
}

func (p *parser) restrict(term *Term, family Family) *Term {
	class := &p.classes[p.root(term.Class)]
	class.Family = max(class.Family, family)
	return term
}
