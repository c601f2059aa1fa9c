package mlir

import (
	"hash/maphash"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/storage"
	"mlirc/internal/verify"
)

// A parser reads any part of one text. It keeps its storage, and the spellings that it has met, from
// one region to the next.
type parser struct {
	cursor
	ir.Builder
	reader *Reader
	module *ir.Module

	op          operation
	names       names
	standIns    []ir.Value
	latches     []latch
	briefScopes map[ir.Scope]bool // declared outside the entry block
	invokes     []ir.Block
	inserts     []insert // of an initialiser
	exact       *numbering
	verifier    verify.Verifier

	depth          int
	members        int   // of the lists read so far
	ownData        int64 // the bytes of constants that the region may still make for its own global
	isInitialiser  bool
	expectsZeros   bool // any other data is an error
	isTrying       bool // an error will be thrown away
	hasLocations   bool
	ownsDebugNodes bool // it may add to them

	rows           map[string]*knownRow
	recentRows     [256]recentRow
	recentAliases  [64]recentAlias
	spellings      spellings
	structs        map[string]namedStruct
	paramSpellings map[string]ir.Param
	shapes         []shape

	// Scratch storage.
	scratch   details
	signature ir.Signature
	fields    []ir.Type
	indices   []int64
	values    []ir.Value
	counts    []uint32
}

func (r *Reader) newParser() *parser {
	return &parser{
		cursor: cursor{text: r.text}, reader: r, module: r.module, rows: map[string]*knownRow{},
		spellings: spellings{seed: maphash.MakeSeed(), slots: make([]uint32, 64)},
	}
}

func (p *parser) function(s ir.Symbol, f *ir.Func) (err error) {
	defer p.reader.explain(&err)
	defer diag.Catch(&err)
	body := p.reader.definition(s)
	if body.end == 0 || p.module.Symbol(s).Kind != ir.Function {
		return diag.Errorf(p.module.Symbol(s).Loc, "@%s is not a function with a body", p.module.Symbol(s).Name)
	}
	p.begin(s, f, false)
	p.entryParams(body)
	p.region(body)
	p.isolateNormalEdges()
	p.dropBriefScopes()
	if p.isExact() {
		p.renumber()
	}
	if err := p.verifier.Func(f); err != nil {
		return err
	}
	if !p.isExact() {
		p.checkConstantUses()
	}
	p.placeLoopHints()
	if len(f.Insts) >= storage.Huge {
		p.names, p.verifier = names{}, verify.Verifier{}
	}
	return nil
}

func (p *parser) begin(s ir.Symbol, f *ir.Func, isInitialiser bool) {
	f.Reset(p.module, s)
	p.Builder, p.isInitialiser = f.BuildAtEnd(ir.Entry, 0), isInitialiser
	p.depth, p.fields, p.standIns, p.latches = 0, p.fields[:0], p.standIns[:0], p.latches[:0]
	p.invokes, p.inserts, p.briefScopes = p.invokes[:0], p.inserts[:0], nil
	p.members, p.ownData = 0, 0
	p.names.reset()
	if p.isExact() {
		p.exact.reset()
	}
}

// entryParams defines the parameters that the function's header names.
func (p *parser) entryParams(body *definition) {
	params := p.Signature().Params
	switch body.params {
	case noParams:
	case usualParams:
		for i := range params {
			p.define(use{name: argument.member(i)}, p.AddParam(ir.Entry, params[i].Type))
		}
	default:
		p.pos = int(body.params)
		for i := range params {
			p.accept(',')
			p.defineResult(p.use(), p.AddParam(ir.Entry, params[i].Type))
			p.expect(':')
			if p.skipValue(); p.peek() == '{' {
				p.skipBracketed()
			}
			p.location()
		}
	}
}

// region reads the blocks between a definition's braces.
func (p *parser) region(body *definition) {
	const bytesPerOperation = 72 // about what tools print
	expected := min(int(body.end-body.start)/bytesPerOperation, 1<<13)
	p.Insts, p.Places = storage.Reserve(p.Insts, expected), storage.Reserve(p.Places, expected)
	checkpoint := int(body.start) + 1<<16
	p.pos = int(body.start) + 1
	if p.peek() == '^' {
		p.blockLabel(ir.Entry)
	}
	for {
		if p.pos > checkpoint {
			p.foresee(p.pos-int(body.start), int(body.end-body.start))
			checkpoint = p.pos + 1<<13
		}
		next := p.at(p.pos)
		if next != '%' && next != 'l' {
			next = p.peek()
		}
		switch next {
		case '^':
			p.endBlock()
			p.blockLabel(0)
		case '}':
			if p.endBlock(); p.pos+1 != int(body.end) {
				p.fail("this brace ends the region, but the indentation says that a later one does: put it on a line of its own")
			}
			p.settleNames()
			return
		default:
			p.statement()
		}
	}
}

// foresee sizes the tables of a large region by the part of its text that has been read.
func (p *parser) foresee(done, total int) {
	p.Insts, p.Places = storage.Foresee(p.Insts, done, total), storage.Foresee(p.Places, done, total)
	p.Blocks, p.Edges = storage.Foresee(p.Blocks, done, total), storage.Foresee(p.Edges, done, total)
	p.Pool = storage.Foresee(p.Pool, done, total)
	for i, family := range p.names.families {
		if len(family) <= done { // otherwise the numbers are sparse, and say nothing of the rest
			p.names.families[i] = storage.Foresee(family, done, total)
		}
	}
}

func (p *parser) isTerminated() bool { return p.Op(p.Terminator(p.Block)).IsTerminator() }

func (p *parser) endBlock() {
	if !p.isTerminated() {
		p.fail("the block before this has no terminator, such as llvm.br or llvm.return")
	}
}

// blockLabel reads `^name(%a: i32):` and starts that block.
func (p *parser) blockLabel(fresh ir.Block) {
	label := p.blockName()
	if p.isInitialiser && fresh == 0 {
		p.failAt(int(label.pos), "an initialiser must be a single block")
	}
	p.Block = p.defineBlock(label, fresh)
	if p.isExact() {
		p.noteBlock(label)
	}
	if p.accept('(') {
		for i := 0; p.more(i, ')'); i++ {
			param := p.use()
			p.expect(':')
			v := p.AddParam(p.Block, p.valueType())
			p.Places[v].Loc = ir.Loc(param.pos)
			p.defineResult(param, v)
			p.location()
		}
	}
	p.expect(':')
}

// statement reads an operation with its result's name and its location.
func (p *parser) statement() {
	start := p.pos
	var result use
	if p.at(start) == '%' {
		if result = p.use(); p.startsWith(" = l") {
			p.pos += len(" = ")
		} else {
			p.afterResult()
		}
	}
	if p.isTerminated() {
		p.failAt(start, "an operation cannot follow its block's terminator")
	}
	v := p.operation()
	t := p.Type(v)
	if stated := p.op.details.result; t != stated && (stated != ir.Void || p.op.isGeneric) {
		p.refuse("gives %s, not %s", p.typeName(t), p.typeName(stated))
	}
	if result.pos != 0 {
		if t == ir.Void && !p.op.details.isVoid {
			p.refuse("has no result to call %s", p.spellingOf(result))
		}
		p.defineResult(result, v)
	}
	if p.at(p.pos) == '%' || p.startsWith("llvm") {
		return
	}
	if at := p.location(); at != 0 && p.isExact() {
		p.noteLocation(at, v)
	}
}

// afterResult reads up to an operation's name. If it has several results, it reports that operation.
func (p *parser) afterResult() {
	start, count := p.pos, int64(1)
	for ; p.peek() == ',' || p.peek() == ':'; count++ {
		if p.accept(',') {
			p.use()
		} else if p.pos++; p.integer() == 1 {
			count--
		}
	}
	if p.expect('='); count > 1 {
		p.peek()
		p.operation()
		p.failAt(start, "no operation of the LLVM dialect has several results")
	}
	p.peek()
}

func (p *parser) defineResult(result use, v ir.Value) {
	if p.define(result, v); p.isExact() {
		p.noteValue(result, v)
	}
}

// location skips `loc(...)` and returns where its contents are, or zero if none comes next.
func (p *parser) location() int {
	if p.peek() != 'l' || p.at(p.pos+1) != 'o' || !p.acceptText("loc") {
		return 0
	}
	if p.peek() != '(' {
		p.expected("'('")
	}
	contents := p.pos + 1
	p.skipBracketed()
	p.hasLocations = true
	return contents
}

// isolateNormalEdges gives each invoke a normal edge with no arguments that is its target's only one.
func (p *parser) isolateNormalEdges() {
	if len(p.invokes) == 0 {
		return
	}
	p.counts = storage.Zeroed(p.counts, len(p.Blocks))
	for _, edge := range p.Edges {
		p.counts[edge.To]++
	}
	for _, b := range p.invokes {
		if edge := p.Succs(b)[0]; edge.Args.Len > 0 || p.counts[edge.To] > 1 {
			p.SplitEdge(b, 0)
		}
	}
}
