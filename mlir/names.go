package mlir

// Names of values and blocks. Tools print them as %12, %arg3 and ^bb4, and those index slices. A
// value that is used before its definition gets a stand-in of the type that the use states.

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"

	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// A name is a family in its low bits and a number in that family above them.
type name uint32

const (
	numbered  name = iota // %12
	argument              // %arg12
	basic                 // ^bb12
	spelled               // any that is in no other family, by the order of first mention
	firstStem             // %v12 or ^loop3: a family for each of the first few stems that a parser meets

	familyBits = 4
	maxNumber  = 1 << 22 // a higher one is treated as spelled, so that no name costs much memory
)

// member returns the name with the given number in a family.
func (family name) member(number int) name { return name(number)<<familyBits | family }

// A use is a name, with where it is.
type use struct {
	name name
	pos  uint32
}

// A binding is what a name means in the region with the given serial number.
type binding struct {
	region uint32
	id     uint32   // a value or a block; with isPending, it has been used but not defined
	home   ir.Block // where a value is defined
}

const isPending = 1 << 31

type names struct {
	region   uint32
	families [1 << familyBits][]binding
	stems    []string
	spelled  map[string]name
	early    []use // the first use of each name that was not defined yet
	distant  []distantUse
}

// A distantUse comes before its definition in the text, or names a constant of another block.
type distantUse struct {
	use
	block   ir.Block
	isEarly bool
}

func (n *names) reset() {
	n.region++
	n.early, n.distant = n.early[:0], n.distant[:0]
	if len(n.spelled) > 64 {
		n.spelled = nil // clearing would cost the size of the largest function each time
	}
	clear(n.spelled)
}

func (n *names) binding(of name) *binding {
	family, number := &n.families[of&(1<<familyBits-1)], int(of>>familyBits)
	if number >= len(*family) {
		*family = storage.Reserve(*family, number+64-len(*family))[:number+64]
	}
	return &(*family)[number]
}

// use reads the name of a value.
func (p *parser) use() use {
	if start := p.pos; start+10 <= len(p.text) {
		text := (*[10]byte)(p.text[start:])
		word := binary.LittleEndian.Uint64(text[1:])
		if text[0] == ' ' && text[1] == '%' {
			start, word = start+1, binary.LittleEndian.Uint64(text[2:])
		} else if text[0] != '%' {
			return p.anyUse()
		}
		if number, length := shortNumber(word); length > 0 {
			p.pos = start + 1 + length
			return use{numbered.member(int(number)), uint32(start)}
		}
	}
	return p.anyUse()
}

// shortNumber reads the digits at the start of eight bytes, if they are a whole name below a million.
func shortNumber(word uint64) (number uint32, length int) {
	digits := word ^ '0'*eachByte
	shift := bits.TrailingZeros64(((digits+0x76*eachByte)|digits)&(0x80*eachByte)) & 56
	if next := byte(word >> shift); shift == 0 || shift > 48 || byteClasses[next]&inName != 0 || next == '#' || byte(digits) == 0 && shift > 8 {
		return 0, 0
	}
	digits <<= (64 - shift) & 63
	digits = digits * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	digits = digits * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return uint32(digits * (10000<<32 + 1) >> 32), shift / 8
}

func (p *parser) anyUse() use {
	if p.peek() != '%' {
		p.expected("a value such as %0")
	}
	start := p.pos
	u := use{pos: uint32(start)}
	if p.at(start+1) == 'a' && p.startsWith("%arg") {
		u.name = p.name(start+len("%arg"), argument)
	} else {
		u.name = p.name(start+1, numbered)
	}
	if p.at(p.pos) == '#' {
		if p.pos++; p.integer() != 0 {
			p.failAt(start, "no operation of the LLVM dialect has several results")
		}
	}
	return u
}

func (p *parser) blockName() use {
	if p.peek() != '^' {
		p.expected("a block such as ^bb1")
	}
	u := use{pos: uint32(p.pos)}
	if p.startsWith("^bb") {
		if digits := p.pos + len("^bb"); digits+8 <= len(p.text) {
			if number, length := shortNumber(binary.LittleEndian.Uint64(p.text[digits:])); length > 0 {
				p.pos, u.name = digits+length, basic.member(int(number))
				return u
			}
		}
		u.name = p.name(p.pos+len("^bb"), basic)
	} else {
		u.name = p.spelledName()
	}
	return u
}

// name reads the name whose sigil is next, and whose number in family would start at digits.
func (p *parser) name(digits int, family name) name {
	text, end, number := p.text, digits, 0
	for ; end < len(text) && isDigit(text[end]) && number < maxNumber; end++ {
		number = number*10 + int(text[end]-'0')
	}
	if end == digits || end == len(text) || number >= maxNumber || byteClasses[text[end]]&inName != 0 || text[digits] == '0' && end > digits+1 {
		return p.spelledName()
	}
	p.pos = end
	return family.member(number)
}

func (p *parser) spelledName() name {
	start := p.pos
	if p.pos++; p.run(inName) == "" {
		p.expected("a name")
	}
	text := view(p.text[start:p.pos])
	if n, isNumbered := p.names.byStem(text, min(len(p.text)/16, maxNumber)); isNumbered {
		return n
	}
	n, found := p.names.spelled[text]
	if !found {
		if p.names.spelled == nil {
			p.names.spelled = map[string]name{}
		}
		n = spelled.member(len(p.names.spelled))
		p.names.spelled[text] = n
	}
	return n
}

// byStem returns the name that is a stem with a family, and then a number below limit.
func (n *names) byStem(text string, limit int) (name, bool) {
	end, number := len(text), 0
	for scale := 1; isDigit(text[end-1]) && scale < maxNumber; end, scale = end-1, 10*scale {
		number += scale * int(text[end-1]-'0')
	}
	if end == len(text) || number >= limit || text[end] == '0' && end < len(text)-1 {
		return 0, false
	}
	family := slices.Index(n.stems, text[:end])
	if family < 0 {
		if family = len(n.stems); firstStem+name(family) == 1<<familyBits {
			return 0, false
		}
		n.stems = append(n.stems, text[:end])
	}
	return (firstStem + name(family)).member(number), true
}

// spellingOf returns a name as the text has it.
func (p *parser) spellingOf(u use) string {
	c := cursor{p.text, int(u.pos) + 1}
	return string(p.text[u.pos]) + c.run(inName)
}

// resolve returns the value of a use, which must have type t.
func (p *parser) resolve(u use, t ir.Type) ir.Value {
	if family, insts := p.names.families[u.name&(1<<familyBits-1)], p.Insts; int(u.name>>familyBits) < len(family) {
		if b := family[u.name>>familyBits]; b.region == p.names.region && int(b.id) < len(insts) && insts[b.id].Type == t &&
			(b.home == ir.Entry || b.home == p.Block || !insts[b.id].Op.IsConstant()) {
			return ir.Value(b.id)
		}
	}
	return p.resolveEarly(u, t)
}

// resolveEarly is resolve for a name that has no definition yet or the wrong type, or is a constant of another block.
func (p *parser) resolveEarly(u use, t ir.Type) ir.Value {
	b := p.names.binding(u.name)
	if b.region != p.names.region {
		*b = binding{region: p.names.region, id: uint32(p.NewValue(ir.Inst{Type: t}, 0)) | isPending}
		p.names.early = storage.Push(p.names.early, u)
	}
	v := ir.Value(b.id &^ isPending)
	p.names.distant = storage.Push(p.names.distant, distantUse{u, p.Block, b.id&isPending != 0})
	if actual := p.Type(v); actual != t {
		p.failAt(int(u.pos), "%s is used as %s here, but has the type %s", p.spellingOf(u), p.typeName(t), p.typeName(actual))
	}
	return v
}

// define gives a name its value.
func (p *parser) define(u use, v ir.Value) {
	b := p.names.binding(u.name)
	if b.region == p.names.region {
		p.defineUsed(u, *b, v)
	}
	*b = binding{p.names.region, uint32(v), p.Block}
}

func (p *parser) defineUsed(u use, b binding, v ir.Value) {
	standIn := ir.Value(b.id &^ isPending)
	switch {
	case b.id&isPending == 0:
		p.failAt(int(u.pos), "%s is defined twice", p.spellingOf(u))
	case p.Type(standIn) != p.Type(v):
		p.failAt(int(u.pos), "%s has the type %s, but was used as %s", p.spellingOf(u), p.typeName(p.Type(v)), p.typeName(p.Type(standIn)))
	case p.Resolve(v) == standIn:
		p.failAt(int(u.pos), "%s is defined as itself", p.spellingOf(u))
	}
	p.Replace(standIn, v)
	p.standIns = append(p.standIns, standIn)
}

// successor reads a reference to a block.
func (p *parser) successor() ir.Block {
	u := p.blockName()
	b := p.names.binding(u.name)
	if b.region != p.names.region {
		*b = binding{region: p.names.region, id: uint32(p.NewBlock()) | isPending}
		p.names.early = storage.Push(p.names.early, u)
	}
	return ir.Block(b.id &^ isPending)
}

// defineBlock returns the block that a label starts. With fresh set, that is the block it names.
func (p *parser) defineBlock(u use, fresh ir.Block) ir.Block {
	b := p.names.binding(u.name)
	switch {
	case b.region != p.names.region:
		if fresh == 0 {
			fresh = p.NewBlock()
		}
		*b = binding{region: p.names.region, id: uint32(fresh)}
	case b.id&isPending == 0:
		p.failAt(int(u.pos), "the block %s is defined twice", p.spellingOf(u))
	}
	b.id &^= isPending
	return ir.Block(b.id)
}

// settleNames checks that every name has a definition, and takes the stand-ins out.
func (p *parser) settleNames() {
	for _, u := range p.names.early {
		if p.isInitialiser {
			p.failAt(int(u.pos), "%s is not defined before this use", p.spellingOf(u))
		}
		if p.names.binding(u.name).id&isPending != 0 {
			p.failAt(int(u.pos), "%s is not defined", p.spellingOf(u))
		}
	}
	p.Settle()
	for _, v := range p.standIns {
		p.Insts[v] = ir.Inst{}
	}
}

// checkConstantUses checks dominance for constants, which the verifier cannot: the IR keeps them in no block.
func (p *parser) checkConstantUses() {
	for _, u := range p.names.distant {
		if b := p.names.binding(u.name); p.Op(p.Resolve(ir.Value(b.id))).IsConstant() {
			graph, dominators := p.verifier.Flow()
			if graph.Reachable(u.block) && (!dominators.Dominates(b.home, u.block) || u.isEarly && b.home == u.block) {
				p.failAt(int(u.pos), "the definition of %s does not dominate this use", p.spellingOf(u.use))
			}
		}
	}
}

// symbol reads a reference to a symbol from a region.
func (p *parser) symbol() ir.Symbol {
	start := p.here()
	name := p.symbolName()
	s := p.module.Lookup(name)
	if !p.reader.declares(s) {
		p.failAt(start, "the symbol @%s is not declared", name)
	}
	return s
}

// blockAddress reads `<function = @f, tag = <id = 1>>`.
func (p *parser) blockAddress() ir.Symbol {
	start, function, tag := p.here(), ir.Symbol(0), int32(-1)
	p.record(func(key string) bool {
		if key == "function" {
			function = p.symbol()
		} else {
			tag = p.blockTag()
		}
		return true
	})
	if info := p.module.Symbol(function); tag < 0 || info.Kind != ir.Function || !info.Is(ir.Defined) {
		p.failAt(start, "a block address needs a function with a body, and a tag")
	}
	if !p.isExact() && !p.reader.hasTag(function, tag) {
		p.failAt(start, "@%s has no llvm.blocktag with the id %d", p.module.Symbol(function).Name, tag)
	}
	return p.label(function, tag)
}

// blockTag reads `<id = 1>`.
func (p *parser) blockTag() (tag int32) {
	p.record(func(string) bool {
		tag = int32(p.enumerator(1 << 30))
		return true
	})
	return tag
}

// label returns the symbol of a tagged block.
func (p *parser) label(function ir.Symbol, tag int32) ir.Symbol {
	name := ".Ltag" + strconv.Itoa(int(tag)) + "." + p.module.Symbol(function).Name
	s := p.module.InternSymbol(ir.SymbolInfo{Name: name, Kind: ir.Label, Linkage: ir.Private,
		Attrs: ir.Defined | ir.DSOLocal, Target: function, Offset: int64(tag)})
	if p.module.Symbol(s).Kind != ir.Label {
		p.failAt(p.op.start, "the name @%q is needed for a block's address", name)
	}
	return s
}
