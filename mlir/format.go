package mlir

import (
	"encoding/binary"
	"slices"
	"strings"

	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// A step reads one piece of an operation's custom syntax.
type step struct {
	read func(*parser, *step)
	text string

	// An operand's step also reads the comma or the optional keyword before it.
	operand      int
	isAfterComma bool
	keyword      string
	flag         ir.Flags
}

// compileFormat turns a row's format into steps. A format is a list of these, with spaces between:
//
//	$1       operand 1, in the generic syntax's order; $* is a list of operands, and $? one or none
//	T01r     a type, which is that of operands 0 and 1 and of the result
//	F, C     `(types) -> type`; C is a call's, which may have the callee's type in front
//	^, @     a successor with its arguments; a symbol
//	exact?   an optional keyword
//	|        what follows names no value or block, so it is remembered by its spelling
//
// Any other word is the directive of that name, or else stands for itself. Steps before `|` write to
// parser.op, and those after it, or all of a format that has none, may also write to its details.
func (r *row) compileFormat() {
	steps := &r.head
	for word := range strings.FieldsSeq(r.format) {
		s := step{read: directive(word), text: word}
		switch {
		case word == "|":
			steps = &r.remainder
			continue
		case s.read != nil:
			if word == "$*" || word == "$?" || word == "callee" || word == "subscripts" || word == "clauses" {
				r.operands = -1
			}
		case word[0] == '$':
			s.read, s.operand = (*parser).readOperand, int(word[1]-'0')
			if last := len(*steps) - 1; last >= 0 && ((*steps)[last].text == "," || (*steps)[last].keyword != "") {
				s.isAfterComma, s.keyword, s.flag = (*steps)[last].text == ",", (*steps)[last].keyword, (*steps)[last].flag
				*steps = (*steps)[:last]
			}
			r.operands++
		case word[0] == 'T':
			s.read, s.text = (*parser).readType, word[1:]
		case word[len(word)-1] == '?':
			s.read, s.keyword = (*parser).readKeyword, word[:len(word)-1]
			s.flag, _ = flagNamed(keywordNames, s.keyword)
		case len(word) == 1:
			s.read = func(p *parser, s *step) { p.expect(s.text[0]) }
		default:
			s.read = func(p *parser, s *step) { p.expectText(s.text) }
		}
		*steps = append(*steps, s)
	}
}

func directive(word string) func(*parser, *step) {
	switch word {
	case "$*":
		return (*parser).readOperands
	case "$?":
		return (*parser).readOptionalOperand
	case ":T0?":
		return (*parser).readOptionalType
	case "F":
		return (*parser).readFunctionalType
	case "C":
		return (*parser).readCallType
	case "^":
		return (*parser).readSuccessor
	case "@":
		return func(p *parser, _ *step) { p.op.symbol = p.symbol() }
	case "attrs":
		return (*parser).readAttributes
	case "properties":
		return (*parser).readProperties
	case "elem":
		return func(p *parser, _ *step) { p.op.details.elem = p.valueType() }
	case "value":
		return func(p *parser, _ *step) { p.op.details.value = p.spot() }
	case "label":
		return func(p *parser, _ *step) { p.op.details.symbol = p.blockAddress() }
	case "tag":
		return func(p *parser, _ *step) { p.op.details.number = p.blockTag() + 1 }
	case "name":
		return func(p *parser, _ *step) { p.op.name = view(p.stringBytes()) }
	case "position":
		return func(p *parser, _ *step) { p.immediateAttribute(p.op.details, "pos") }
	case "probability":
		return (*parser).readProbability
	case "indices":
		return (*parser).readIndices
	case "subscripts":
		return (*parser).readSubscripts
	case "overflow":
		return (*parser).readOverflow
	case "nowrap":
		return (*parser).readNoWrap
	case "predicate":
		return (*parser).readPredicate
	case "rmw":
		return (*parser).readAtomicOperation
	case "atomic":
		return (*parser).readAtomic
	case "ordering":
		return (*parser).readOrdering
	case "hints":
		return (*parser).readHints
	case "size":
		return (*parser).readSize
	case "variable":
		return (*parser).readVariable
	case "callee":
		return (*parser).readCallee
	case "vararg":
		return (*parser).readVariadic
	case "bundles":
		return (*parser).readBundles
	case "asm":
		return (*parser).readAsm
	case "clauses":
		return (*parser).readClauses
	case "weights":
		return (*parser).readWeights
	case "cases":
		return (*parser).readCases
	case "targets":
		return (*parser).readTargets
	}
	return nil
}

func (p *parser) readOperand(s *step) {
	if s.isAfterComma {
		p.expect(',')
	} else if s.keyword != "" && !p.startsWith(" %") {
		p.readKeyword(s)
	}
	index, op := s.operand, &p.op
	for len(op.operands) <= index {
		op.operands = append(op.operands, use{})
	}
	op.operands[index] = p.use()
}

func (p *parser) readOperands(*step) {
	for more := p.peek() == '%'; more; more = p.accept(',') {
		p.op.operands = append(p.op.operands, p.use())
	}
}

func (p *parser) readOptionalOperand(*step) {
	if p.peek() == '{' { // a return has its attributes first
		p.op.details = p.freshDetails()
		p.attributes(p.op.details)
		p.op.blockHints = p.op.details.blockHints
	}
	if p.peek() == '%' {
		p.op.operands = append(p.op.operands, p.use())
	}
}

func (p *parser) readOptionalType(*step) {
	if p.accept(':') {
		p.op.details.types = append(p.op.details.types, p.valueType())
	}
}

func (p *parser) readType(s *step) {
	d, t := p.op.details, p.valueType()
	for _, owner := range []byte(s.text) {
		if owner == 'r' {
			d.result = t
			continue
		}
		for len(d.types) <= int(owner-'0') {
			d.types = append(d.types, ir.Void)
		}
		d.types[owner-'0'] = t
	}
}

func (p *parser) readKeyword(s *step) {
	if p.acceptText(s.keyword) {
		p.op.flags |= s.flag
	}
}

func (p *parser) readAttributes(*step) {
	if p.peek() == '{' {
		p.attributes(p.op.details)
	}
}

func (p *parser) readProperties(*step) {
	if p.accept('<') {
		p.attributes(p.op.details)
		p.expect('>')
	}
}

// readFunctionalType reads `(types) -> type`, where each type may have a parameter's attributes.
func (p *parser) readFunctionalType(*step) {
	d := p.op.details
	p.expect('(')
	for i := 0; p.more(i, ')'); i++ {
		if d.types = append(d.types, p.valueType()); p.peek() == '{' {
			p.paramAttributes(d.param(i))
		}
	}
	p.expectText("->")
	if !p.accept('(') {
		d.result = p.typeOrVoid()
		d.isVoid = d.result == ir.Void
	} else if !p.accept(')') {
		if d.result = p.typeOrVoid(); p.peek() == '{' {
			p.paramAttributes(d.param(-1))
		}
		p.expect(')')
	}
}

func (p *parser) readCallType(s *step) {
	if p.peek() != '(' {
		p.op.details.types = append(p.op.details.types, p.valueType())
		p.expect(',')
	}
	p.readFunctionalType(s)
}

// readIndices reads `[1, 2]`, before or after the format's bar.
func (p *parser) readIndices(*step) {
	if d := p.op.details; d != nil {
		d.indices = p.integers(d.indices)
		return
	}
	p.indices = p.integers(p.indices)
	p.op.indices = p.indices
}

// dynamicIndex stands for an operand among the indices of a getelementptr.
const dynamicIndex = -1 << 31

func (p *parser) readSubscripts(*step) {
	p.expect('[')
	indices := p.indices[:0]
	for p.more(len(indices), ']') {
		if p.peek() == '%' {
			indices, p.op.operands = append(indices, dynamicIndex), append(p.op.operands, p.use())
			continue
		}
		start, index := p.pos, p.integer()
		if index <= dynamicIndex || index >= -dynamicIndex {
			p.failAt(start, "a constant index must fit in 32 bits")
		}
		indices = append(indices, index)
	}
	p.indices, p.op.indices = indices, indices
}

func (p *parser) readOverflow(*step) {
	if p.acceptText("overflow") {
		p.op.details.flags |= p.flagList(overflowNames)
	}
}

func (p *parser) readNoWrap(*step) {
	for more := p.peek() != '%'; more; more = p.accept('|') {
		start := p.here()
		flag, found := flagNamed(wrapNames, p.word())
		if !found {
			p.pos = start
			p.expected("a value, or a flag such as 'inbounds'")
		}
		p.op.flags |= flag
	}
}

// named returns the number of name, which has just been read from start.
func (p *parser) named(start int, names []string, name, what string) int {
	index := slices.Index(names, name)
	if index < 0 || name == "" {
		p.failAt(start, "expected %s: one of %s", what, strings.Join(strings.Fields(strings.Join(names, " ")), ", "))
	}
	return index
}

func (p *parser) readPredicate(*step) {
	names := intPredicateNames
	if p.op.row.op == ir.OpFCmp {
		names = floatPredicateNames
	}
	p.op.number = int32(p.named(p.here(), names, view(p.rawString()), "a predicate")) + 1
}

func (p *parser) readAtomicOperation(*step) {
	p.op.number = int32(p.named(p.here(), atomicNames, p.word(), "an atomic operation")) + 1
}

func (p *parser) readAtomic(s *step) {
	if p.acceptText("atomic") {
		p.readOrdering(s)
	}
}

func (p *parser) readOrdering(*step) {
	d := p.op.details
	if p.acceptText("syncscope") {
		p.expect('(')
		d.flags |= p.syncScope()
		p.expect(')')
	}
	d.flags = withOrdering(d.flags, orderings[p.named(p.here(), orderingNames, p.word(), "an ordering")])
}

// readHints skips the promises that the optimiser makes no use of.
func (p *parser) readHints(*step) {
	p.acceptText("invariant")
	p.acceptText("invariant_group")
	if p.acceptText("dereferenceable") {
		if p.peek() != '<' {
			p.expected("'<'")
		}
		p.skipBracketed()
	}
}

// readSize skips the size that a lifetime marker had until MLIR 21.
func (p *parser) readSize(*step) {
	if p.peek() != '%' {
		p.integer()
		p.expect(',')
	}
}

func (p *parser) readProbability(*step) {
	var out [8]byte
	p.encodeNumber(p.literal(), numberType{Type: ir.F64}, ir.F64, out[:])
	p.op.details.rare().immediates[0] = immediate{ir.F64, binary.LittleEndian.Uint64(out[:])}
}

func (p *parser) readVariable(*step) {
	if p.op.variable = p.spot(); p.peek() != '=' {
		p.op.expression = p.spot()
	}
}

func (p *parser) readCallee(s *step) {
	if isLetter(p.peek()) {
		if isConvention(p.peekWord()) {
			p.checkConvention(p.here(), p.word())
		}
		if flag, found := flagNamed(tailNames, p.peekWord()); found {
			p.word()
			p.op.flags |= flag
		}
	}
	if p.peek() == '%' {
		p.op.operands = append(p.op.operands, p.use())
	} else {
		p.op.symbol = p.symbol()
	}
	p.expect('(')
	p.readOperands(s)
	p.expect(')')
}

func (p *parser) readVariadic(*step) {
	if p.acceptText("vararg") {
		p.expect('(')
		p.variadicCallee(p.op.details)
		p.expect(')')
	}
}

// readBundles skips `["tag"(%x : i32), ...]`.
func (p *parser) readBundles(*step) {
	if p.peek() != '[' {
		return
	}
	p.list('[', ']', func() {
		p.checkBundle(p.here(), p.stringAttribute())
		if p.peek() != '(' {
			p.expected("'('")
		}
		p.skipBracketed()
	})
}

func (p *parser) readAsm(s *step) {
	d := p.op.details
	for key := p.word(); key != ""; key = p.word() {
		if !p.accept('=') {
			p.asmAttribute(d, key)
		} else if key == "tail_call_kind" {
			p.keyword()
		} else if !p.asmAttribute(d, key) {
			p.failAt(p.op.start, "llvm.inline_asm has no option %s", key)
		}
	}
	p.readAttributes(s)
	p.asmAttribute(d, "asm_string")
	p.expect(',')
	p.asmAttribute(d, "constraints")
}

func (p *parser) readClauses(*step) {
	d := p.op.details
	d.rare().isCleanup = p.acceptText("cleanup")
	for p.accept('(') {
		if !p.acceptText("catch") && !p.acceptText("filter") {
			p.expected("'catch' or 'filter'")
		}
		p.op.operands = append(p.op.operands, p.use())
		p.expect(':')
		d.types = append(d.types, p.valueType())
		p.expect(')')
	}
}

func (p *parser) readWeights(*step) {
	if p.acceptText("weights") {
		p.expect('(')
		p.indices = p.integers(p.indices)
		p.op.weights = p.indices
		p.expect(')')
	}
}

// readSuccessor reads `^name` or `^name(%a, %b : i32, i64)`.
func (p *parser) readSuccessor(*step) {
	edge := ir.Edge{To: p.successor()}
	if p.accept('(') {
		op := &p.op
		first, start := len(op.operands), uint32(len(p.Pool))
		p.readOperands(nil)
		for i, argument := range op.operands[first:] {
			if i == 0 {
				p.expect(':')
			} else {
				p.expect(',')
			}
			p.Pool = append(p.Pool, p.resolve(argument, p.valueType()))
		}
		p.expect(')')
		edge.Args, op.operands = ir.List{Start: start, Len: uint32(len(op.operands) - first)}, op.operands[:first]
	}
	p.op.edges = storage.Push(p.op.edges, edge)
}

func (p *parser) readCases(s *step) {
	t := p.op.details.types[0]
	if !t.IsInt() {
		p.failAt(p.op.start, "llvm.switch needs an integer, not %s", p.typeName(t))
	}
	p.list('[', ']', func() {
		value := p.caseValue(t)
		p.expect(':')
		p.readSuccessor(s)
		p.op.edges[len(p.op.edges)-1].Case = value
	})
}

func (p *parser) readTargets(s *step) { p.list('[', ']', func() { p.readSuccessor(s) }) }
