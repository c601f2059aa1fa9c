package mlir

// Locations, worked out from an operation's offset only when debug information is written.

import (
	"bytes"
	"cmp"
	"debug/dwarf"
	"slices"
	"sync"

	"mlirc/internal/debuginfo"
	"mlirc/internal/diag"
	"mlirc/internal/ir"
)

// DebugInfo returns what the module says of its source. If none of its functions has a subprogram,
// the source is the text itself. The Reader must have been made with Options.Debug.
func (r *Reader) DebugInfo() debuginfo.Source {
	source := &attributeSource{reader: r}
	source.parsers.New = func() any { return r.newParser() }
	source.functions = slices.DeleteFunc(slices.Clone(r.module.Order), func(s ir.Symbol) bool { return r.BodySize(s) == 0 })
	if slices.ContainsFunc(source.functions, source.hasSubprogram) {
		return source
	}
	return newTextSource(r, source.functions)
}

// functionAt returns the one of functions, which are in the order of the text, that loc is in.
func (r *Reader) functionAt(functions []ir.Symbol, loc ir.Loc) ir.Symbol {
	after, _ := slices.BinarySearchFunc(functions, loc+1, func(s ir.Symbol, loc ir.Loc) int { return cmp.Compare(r.module.Symbol(s).Loc, loc) })
	return functions[max(after-1, 0)]
}

// An attributeSource reads the module's locations and debug attributes.
type attributeSource struct {
	reader    *Reader
	functions []ir.Symbol
	parsers   sync.Pool
}

// parserAt returns a parser that the caller gives back, unless it stops at an error.
func (s *attributeSource) parserAt(pos int) *parser {
	p := s.parsers.Get().(*parser)
	p.pos = pos
	return p
}

// hasSubprogram reports true for a malformed location too, which Function then reports.
func (s *attributeSource) hasSubprogram(function ir.Symbol) (has bool) {
	var err error
	defer func() { has = has || err != nil }()
	defer diag.Catch(&err)
	return s.Function(function) != nil
}

func (s *attributeSource) Unit() *debuginfo.Node {
	nodes := s.reader.debug
	nodes.lock.Lock()
	defer nodes.lock.Unlock()
	return cmp.Or(nodes.unit, &debuginfo.Node{Tag: dwarf.TagCompileUnit})
}

func (s *attributeSource) Function(function ir.Symbol) *debuginfo.Node {
	pos := int(s.reader.definition(function).location)
	if pos == 0 {
		return nil
	}
	p := s.parserAt(pos)
	places := p.places(nil, nil)
	if s.parsers.Put(p); len(places) == 0 {
		return nil
	}
	return places[0].Scope.Subprogram()
}

func (s *attributeSource) Globals(global ir.Symbol) (variables []debuginfo.Variable) {
	pos := int(s.reader.definition(global).debug)
	if pos == 0 {
		return nil
	}
	p := s.parserAt(pos)
	read := func() {
		if value := p.debugValue("global_variable_expression"); value.node != nil {
			variables = append(variables, debuginfo.Variable{Node: value.node, Expression: *cmp.Or(value.expression, new(debuginfo.Expression))})
		}
	}
	if p.peek() == '[' {
		p.array(read)
	} else {
		read()
	}
	s.parsers.Put(p)
	return variables
}

func (s *attributeSource) Variable(id uint32) (variable debuginfo.Variable) {
	spots := bindingSpots{variable: int(id)}
	if found, isListed := s.reader.bindings.Load(id); isListed {
		spots = found.(bindingSpots)
	}
	if spots.variable == 0 {
		return variable
	}
	p := s.parserAt(spots.variable)
	if variable.Node = p.debugValue("local_variable").node; spots.expression != 0 {
		p.pos = spots.expression
		variable.Expression = *cmp.Or(p.debugValue("expression").expression, &debuginfo.Expression{IsUnusable: true})
	}
	s.parsers.Put(p)
	return variable
}

func (s *attributeSource) Places(places []debuginfo.Place, loc ir.Loc) []debuginfo.Place {
	p := s.parserAt(int(loc))
	if p.findLocation() {
		first := len(places)
		places = p.places(places, nil)
		if outermost := &places[len(places)-1]; outermost.Scope == nil { // as Flang leaves it
			outermost.Scope = s.Function(s.reader.functionAt(s.functions, loc))
		}
		for i := len(places) - 1; i >= first; i-- { // code with no scope is shown at its call
			if places[i].Scope.Subprogram() == nil {
				places = slices.Delete(places, first, i+1)
				break
			}
		}
	}
	s.parsers.Put(p)
	return places
}

// findLocation moves from the start of an operation into the location at its end, if it has one.
func (p *parser) findLocation() bool {
	line := p.text[p.pos:min(len(p.text), p.pos+maxCachedSpelling)]
	if end := bytes.IndexByte(line, '\n'); end >= 0 && (p.startsWith("llvm.") || p.at(p.pos) == '"') {
		if before := withoutLocation(line[:end]); len(before) < end {
			p.pos += len(before) + len(" loc(")
			return true
		}
	}
	for { // it may span lines inside brackets, as a switch does
		switch b := p.at(p.pos); {
		case b == '\n' || b == '}' || p.pos == len(p.text):
			return false
		case b == '"':
			p.rawString()
		case b == '(' || b == '[' || b == '{' || b == '<':
			p.skipBracketed()
		case p.startsWith(" loc("):
			p.pos += len(" loc(")
			return true
		default:
			p.pos++
		}
	}
}

const maxInlinedCalls = 1 << 12 // in one location

// places reads the contents of a location, and appends its place and those of its callers.
func (p *parser) places(places []debuginfo.Place, scope *debuginfo.Node) []debuginfo.Place {
	if p.descend(); len(places) > maxInlinedCalls {
		p.fail("this location has more than the limit of %d calls", maxInlinedCalls)
	}
	switch start := p.here(); {
	case p.at(start) == '#':
		back := p.jump(p.locationAlias())
		p.expectText("loc")
		p.expect('(')
		places = p.places(places, scope)
		p.leave(back)
	case p.at(start) == '"':
		if p.rawString(); p.accept('(') { // a name
			places = p.places(places, scope)
			p.expect(')')
		} else {
			places = append(places, p.lineAndColumn(scope))
		}
	case p.acceptText("callsite"):
		p.expect('(')
		places = p.places(places, scope)
		p.expectText("at")
		places = p.places(places, scope)
		p.expect(')')
	case p.acceptText("fused"):
		if p.accept('<') {
			scope = cmp.Or(p.debugValue("").node, scope)
			p.expect('>')
		}
		places = p.firstOfFused(places, scope)
	default:
		p.expectText("unknown")
		places = append(places, debuginfo.Place{Scope: scope})
	}
	p.depth--
	return places
}

// firstOfFused reads `[a, b]`. Code that came from several places is shown at the first.
func (p *parser) firstOfFused(places []debuginfo.Place, scope *debuginfo.Node) []debuginfo.Place {
	open := p.here()
	if p.expect('['); p.accept(']') {
		return append(places, debuginfo.Place{Scope: scope})
	}
	if places = p.places(places, scope); !p.accept(']') {
		p.pos = open
		p.skipBracketed()
	}
	return places
}

// lineAndColumn reads `:3:4`, with the end of a range if there is one.
func (p *parser) lineAndColumn(scope *debuginfo.Node) debuginfo.Place {
	place := debuginfo.Place{Scope: scope}
	if p.accept(':') {
		if place.Line = uint32(p.unsigned()); p.accept(':') {
			place.Column = uint32(p.unsigned())
		}
	}
	if p.acceptText("to") {
		for isDigit(p.peek()) || p.peek() == ':' {
			p.pos++
		}
	}
	return place
}

// locationAlias reads #name and returns where it is defined, which may be later in the text.
func (p *parser) locationAlias() int {
	start, name := p.pos, p.aliasName()
	var pos int32
	if number, isNumbered := p.reader.locationNumber(name); isNumbered && number < len(p.reader.locations) {
		pos = p.reader.locations[number]
	}
	if pos == 0 {
		pos = p.reader.attributeAliases[name].pos
	}
	if pos == 0 {
		p.failAt(start, "the location #%s is not defined", name)
	}
	return int(pos)
}

// locationNumber returns the number of a name such as loc12. There is one for nearly every
// operation, so these index a slice.
func (r *Reader) locationNumber(name string) (number int, isNumbered bool) {
	if len(name) <= len("loc") || len(name) > len("loc")+9 || name[:len("loc")] != "loc" || name[len("loc")] == '0' {
		return 0, false
	}
	for _, digit := range []byte(name[len("loc"):]) {
		if !isDigit(digit) {
			return 0, false
		}
		number = number*10 + int(digit-'0')
	}
	return number, number < len(r.text)/8
}

// A textSource takes the MLIR text as the source program.
type textSource struct {
	reader     *Reader
	unit       *debuginfo.Node
	lineStarts []int32
	functions  []ir.Symbol
	bySymbol   map[ir.Symbol]*debuginfo.Node
}

func newTextSource(r *Reader, functions []ir.Symbol) *textSource {
	const languageC = 2 // so that a debugger takes names as they are
	file := &debuginfo.File{Name: r.module.Name}
	s := &textSource{reader: r, functions: functions, bySymbol: map[ir.Symbol]*debuginfo.Node{},
		unit: &debuginfo.Node{Tag: dwarf.TagCompileUnit, Name: "mlirc", File: file, Code: languageC}}
	start := 0
	for line := range bytes.Lines(r.text) {
		s.lineStarts, start = append(s.lineStarts, int32(start)), start+len(line)
	}
	for _, symbol := range functions {
		info := r.module.Symbol(symbol)
		line := s.place(info.Loc).Line
		s.bySymbol[symbol] = &debuginfo.Node{Tag: dwarf.TagSubprogram, Name: info.Name, File: file, Line: line, ScopeLine: line}
		if info.Linkage.IsLocal() {
			s.bySymbol[symbol].Flags = debuginfo.LocalToUnit
		}
	}
	return s
}

func (s *textSource) place(loc ir.Loc) debuginfo.Place {
	line, _ := slices.BinarySearch(s.lineStarts, int32(loc)+1)
	return debuginfo.Place{Line: uint32(line), Column: uint32(loc) - uint32(s.lineStarts[line-1]) + 1}
}

func (s *textSource) Unit() *debuginfo.Node                       { return s.unit }
func (s *textSource) Function(function ir.Symbol) *debuginfo.Node { return s.bySymbol[function] }
func (s *textSource) Globals(ir.Symbol) []debuginfo.Variable      { return nil }
func (s *textSource) Variable(uint32) debuginfo.Variable          { return debuginfo.Variable{} }

func (s *textSource) Places(places []debuginfo.Place, loc ir.Loc) []debuginfo.Place {
	place := s.place(loc)
	place.Scope = s.bySymbol[s.reader.functionAt(s.functions, loc)]
	return append(places, place)
}
