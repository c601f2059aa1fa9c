package mlir

import (
	"strings"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
)

// An attributeAlias is a line `#name = ...`. Its text is read only where something needs it.
type attributeAlias struct {
	pos       int32
	aliasType uint32 // the TBAA node that it defines, if any
	node      uint32 // the debug attribute that it defines, if any
}

// A recentAlias spares a lookup: neighbouring operations name the same few scopes.
type recentAlias struct {
	name string
	attributeAlias
}

// descend notes one more level of nesting. The caller undoes it with p.depth--.
func (p *parser) descend() {
	if p.depth++; p.depth > maxNesting {
		p.fail("this nests deeper than the limit of %d", maxNesting)
	}
}

// jump moves to other text and returns where leave comes back to.
func (p *parser) jump(pos int) (back int) {
	p.descend()
	back, p.pos = p.pos, pos
	return back
}

// leave undoes jump or follow.
func (p *parser) leave(back int) {
	if back != 0 {
		p.depth--
		p.pos = back
	}
}

// aliasName reads #name if it names an alias, and not an attribute of a dialect.
func (p *parser) aliasName() string {
	start := p.here()
	if p.at(start) != '#' {
		return ""
	}
	p.pos++
	name := p.run(inName)
	if name == "" || strings.IndexByte(name, '.') >= 0 || p.at(p.pos) == '<' {
		p.pos = start
		return ""
	}
	return name
}

func (p *parser) attributeAlias(name string) attributeAlias {
	recent := &p.recentAliases[(len(name)+31*int(name[len(name)-1])+7*int(name[max(len(name)-2, 0)]))%len(p.recentAliases)]
	if recent.name != name {
		alias, found := p.reader.attributeAliases[name]
		if !found {
			alias.pos = maxInputSize
		}
		*recent = recentAlias{name, alias}
	}
	if int(recent.pos) > p.pos {
		recent.name = ""
		p.failAt(p.pos-len(name)-1, "the attribute alias #%s is not defined before this use", name)
	}
	return recent.attributeAlias
}

// follow moves into the definition of an alias, if one comes next. leave comes back.
func (p *parser) follow() (back int) {
	for hops := 0; ; hops++ {
		name := p.aliasName()
		if name == "" {
			return back
		}
		if hops == maxNesting {
			p.fail("this chain of aliases is longer than the limit of %d", maxNesting)
		}
		if pos := int(p.attributeAlias(name).pos); back == 0 {
			back = p.jump(pos)
		} else {
			p.pos = pos
		}
	}
}

// entries reads `key = value` pairs and bare keys up to closing. read gets each key with the cursor
// at its value, if it has one, and reports whether it has read that value.
func (p *parser) entries(closing byte, read func(key string) bool) {
	for i := 0; p.more(i, closing); i++ {
		key := p.key()
		if !p.accept('=') {
			read(key)
		} else if !read(key) {
			p.skipValue()
		}
	}
}

// dictionary reads `{key = value, ...}`, as entries does.
func (p *parser) dictionary(read func(key string) bool) {
	back := p.follow()
	p.expect('{')
	p.entries('}', read)
	p.leave(back)
}

// record reads `#dialect.name<key = value, ...>`, or the brackets alone, as entries does.
func (p *parser) record(read func(key string) bool) {
	back := p.openAttribute()
	p.entries('>', read)
	p.leave(back)
}

// openAttribute reads `#dialect.name<`, following an alias.
func (p *parser) openAttribute() (back int) {
	back = p.follow()
	if p.accept('#') {
		p.run(inWord)
	}
	p.expect('<')
	return back
}

// array reads `[item, ...]`, following an alias.
func (p *parser) array(item func()) {
	back := p.follow()
	p.list('[', ']', item)
	p.leave(back)
}

// keyword reads the word in `#dialect.name<word>`.
func (p *parser) keyword() string {
	back := p.openAttribute()
	var word string
	if p.peek() == '"' {
		word = view(p.rawString())
	} else {
		word = p.run(inName)
	}
	p.expect('>')
	p.leave(back)
	return word
}

// integerAttribute reads `4 : i64`, `4` or `true`.
func (p *parser) integerAttribute() (n int64) {
	back := p.follow()
	if p.acceptText("true") {
		n = 1
	} else if !p.acceptText("false") {
		if n = p.integer(); p.accept(':') {
			p.word()
		}
	}
	p.leave(back)
	return n
}

func (p *parser) stringAttribute() string {
	back := p.follow()
	s := string(p.stringBytes())
	p.leave(back)
	return s
}

// integers reads `array<i32: 1, 2>` or `[1, 2]` into list's storage.
func (p *parser) integers(list []int64) []int64 {
	back, closing := p.follow(), byte(']')
	if p.acceptText("array") {
		p.expect('<')
		p.word()
		p.accept(':')
		closing = '>'
	} else {
		p.expect('[')
	}
	for list = list[:0]; p.more(len(list), closing); {
		list = append(list, p.integerAttribute())
	}
	p.leave(back)
	return list
}

// spot skips a value and returns where it is, for reading it once its type is known.
func (p *parser) spot() int {
	start := p.here()
	p.skipValue()
	return start
}

func (p *parser) alignment() int64 {
	start := p.here()
	n := p.integerAttribute()
	if n < 0 || n&(n-1) != 0 || n > maxAlignment {
		p.failAt(start, "an alignment must be a power of two, at most %d", maxAlignment)
	}
	return n
}

// defineAlias reads a line `#name = ...` or `!name = ...`.
func (s *scanner) defineAlias() {
	start := s.pos
	s.pos++
	name := s.run(inName)
	if name == "" {
		s.expected("the name of an alias")
	}
	if s.startsWith(" = loc(") {
		s.pos += len(" = ")
	} else {
		s.expect('=')
		s.peek()
	}
	pos, r := s.pos, s.reader
	if s.text[start] == '!' {
		if _, found := r.typeAliases[name]; found {
			s.failAt(start, "the type alias !%s is defined twice", name)
		}
		r.typeAliases[name] = typeAlias{pos, s.tryValueType()}
		s.pos = pos
		s.skipValue()
		return
	}
	if !r.options.Debug && (s.startsWith("loc(") || s.startsWith("#llvm.di_")) {
		s.skipDefinition()
		return
	}
	if number, isNumbered := r.locationNumber(name); isNumbered && s.startsWith("loc(") {
		if number >= len(r.locations) {
			r.locations = append(r.locations, make([]int32, 2*number+64-len(r.locations))...)
		}
		r.locations[number] = int32(pos)
		s.skipDefinition()
		return
	}
	alias := attributeAlias{pos: int32(pos)}
	if r.options.Aliasing && (s.startsWith("#llvm.tbaa_root") || s.startsWith("#llvm.tbaa_type_desc")) {
		alias.aliasType = s.defineAliasType()
	} else if s.startsWith("#llvm.di_") {
		s.ownsDebugNodes = true
		alias.node, r.debug.aliased = uint32(len(r.debug.aliased)), append(r.debug.aliased, s.spelledDebugValue(""))
	} else {
		s.skipDefinition()
	}
	count := len(r.attributeAliases)
	if r.attributeAliases[name] = alias; len(r.attributeAliases) == count {
		s.failAt(start, "the attribute alias #%s is defined twice", name)
	}
}

// tryValueType reads a type, or returns void. An alias may name any type so long as no value has it.
func (s *scanner) tryValueType() ir.Type {
	var err error
	s.isTrying = true
	defer func() { s.depth, s.fields, s.isTrying = 0, s.fields[:0], false }()
	defer diag.Catch(&err)
	return s.typeOrVoid()
}
