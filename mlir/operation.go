package mlir

// One operation is read in two parts. The head names values, blocks and symbols, and differs every
// time. The remainder, the attributes and types up to the end of the line, is one of a few thousand
// spellings in even a large module, so it is parsed once and then found by its hash.

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"slices"
	"strings"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// An operation is the one being read, in a form that both syntaxes share.
type operation struct {
	operands []use
	edges    []ir.Edge
	head
}

type head struct {
	row       *knownRow
	details   *details
	start     int // of its name
	isGeneric bool
	flags     ir.Flags
	number    int32 // as in details
	symbol    ir.Symbol
	indices   []int64
	weights   []int64
	name      string

	blockHints           ir.LoopHints
	variable, expression int
}

// A knownRow is a row that this parser has met.
type knownRow struct {
	row
	spelling  string
	intrinsic intrinsic.ID
}

// findRow returns the row of the operation called name, or nil.
func findRow(name string) *knownRow {
	short, found := strings.CutPrefix(name, "llvm.")
	if !found {
		return nil
	}
	known := &knownRow{row: row{name: short, format: functional, build: (*parser).buildIntrinsic}, spelling: name}
	if known.isIntrinsic() {
		known.intrinsic = intrinsic.Lookup([]byte(name))
	}
	if listed := operations().byName[short]; listed != nil {
		known.row = *listed
	} else if known.intrinsic == 0 {
		return nil
	}
	return known
}

func (p *parser) rowNamed(name string) *knownRow {
	known := p.rows[name]
	if known == nil {
		if known = findRow(name); known == nil {
			p.refuseOperation(p.op.start, name)
		}
		known.compileFormat()
		p.rows[name] = known
	}
	return known
}

// A recentRow is a row, found by the three words that hold its name and the byte after it.
type recentRow struct {
	first, second, third uint64
	length               int // of the name as spelled, with any quotes
	row                  *knownRow
}

// cutName returns eight bytes of a name, with zeros after the first space, quote or '(' if there is one.
func cutName(text []byte) (word uint64, ends bool) {
	word = binary.LittleEndian.Uint64(text)
	stops := (word - ')'*eachByte) &^ word & (0x80 * eachByte)
	return word & (stops ^ (stops - 1)), stops != 0
}

// nextRow reads an operation's name. A short one that has been met before costs no loop.
func (p *parser) nextRow() *knownRow {
	start, quotes := p.pos, 0
	if p.op.isGeneric {
		quotes = 1
	}
	var first, second, third uint64
	var recent *recentRow
	if start+quotes+24 <= len(p.text) {
		text := (*[24]byte)(p.text[start+quotes:])
		var ends bool
		if first, ends = cutName(text[:]); !ends {
			if second, ends = cutName(text[8:]); !ends {
				third, ends = cutName(text[16:])
			}
		}
		if ends {
			recent = &p.recentRows[(first+second+third+uint64(quotes))*0x9e3779b97f4a7c15>>56]
			if recent.first == first && recent.second == second && recent.third == third && recent.row != nil &&
				recent.length == len(recent.row.spelling)+2*quotes {
				p.pos += recent.length
				return recent.row
			}
		}
	}
	var name string
	if p.op.isGeneric {
		name = view(p.rawString())
	} else if name = p.word(); name == "" {
		p.expected("an operation")
	}
	known := p.rowNamed(name)
	if recent != nil {
		*recent = recentRow{first, second, third, p.pos - start, known}
	}
	return known
}

// operation reads the operation whose name the cursor is at, and builds it.
func (p *parser) operation() ir.Value {
	op := &p.op
	op.operands, op.edges = op.operands[:0], op.edges[:0]
	op.head = head{start: p.pos}
	p.At = ir.Loc(op.start)
	op.isGeneric = p.at(p.pos) == '"'
	if op.row = p.nextRow(); op.isGeneric {
		p.genericHead()
		p.remainder(genericRemainder)
	} else {
		if op.row.remainder == nil {
			op.details = p.freshDetails()
		}
		p.steps(op.row.head)
		if op.row.remainder != nil {
			p.remainder(op.row.remainder)
		}
	}
	d := op.details
	op.flags = (op.flags | d.flags) & op.row.flags
	if op.row.flags&ir.FastMath == ir.FastMath {
		op.flags |= d.fastMath
	}
	op.number, op.symbol = max(op.number, d.number), max(op.symbol, d.symbol)
	if op.indices == nil {
		op.indices = d.indices
	}
	if op.isGeneric {
		p.checkGenericShape()
	} else if op.row.operands < 0 || len(d.types) > len(op.operands) {
		p.checkTypeCount()
	}
	return op.row.build(p)
}

func (p *parser) steps(steps []step) {
	for i := range steps {
		steps[i].read(p, &steps[i])
	}
}

func (p *parser) genericHead() {
	p.expect('(')
	p.readOperands(nil)
	p.expect(')')
	if p.accept('[') {
		for i := 0; p.more(i, ']'); i++ {
			p.op.edges = append(p.op.edges, ir.Edge{To: p.successor()})
		}
	}
}

var genericRemainder = []step{
	{read: (*parser).readProperties},
	{read: (*parser).readAttributes},
	{read: func(p *parser, _ *step) { p.expect(':') }},
	{read: (*parser).readFunctionalType},
}

func (p *parser) checkTypeCount() {
	if operands, types := len(p.op.operands), len(p.op.details.types); operands != types {
		p.refuse("has %d operands but %d operand types", operands, types)
	}
}

// checkGenericShape checks what the custom syntax's format enforces by itself.
func (p *parser) checkGenericShape() {
	op := &p.op
	p.checkTypeCount()
	if len(op.edges) == 0 && op.row.operands >= 0 && len(op.operands) != op.row.operands && len(op.details.segments) == 0 &&
		op.row.name != "intr.assume" {
		p.refuse("takes %d operands, not %d", op.row.operands, len(op.operands))
	}
	if len(op.operands) < op.row.operands {
		p.refuse("takes at least %d operands, not %d", op.row.operands, len(op.operands))
	}
	if len(op.edges) > 0 && !strings.Contains(op.row.format, "^") && op.row.name != "indirectbr" {
		p.refuse("takes no successors")
	}
}

// refuse reports what is wrong with the operation, after its name.
func (p *parser) refuse(format string, args ...any) {
	p.failAt(p.op.start, "%s "+format, append([]any{p.op.row.spelling}, args...)...)
}

const (
	maxCachedSpelling = 4096
	maxSpellings      = 1 << 13 // then the cache starts afresh
)

// A spelling is a remainder that has been parsed. The time goes in cache misses, so a short text and
// its types are copied into it.
type spelling struct {
	text      string
	row       *knownRow
	isGeneric bool
	typeRoom  [3]ir.Type
	textRoom  [80]byte
	details
}

// spellings is an open-addressed hash table. A slot holds some bits of a hash above an entry's number.
type spellings struct {
	seed   maphash.Seed
	slots  []uint32
	chunks []*[spellingChunk]spelling
	count  uint32 // entries are numbered from one
}

const (
	spellingChunk = 16
	numberMask    = 1<<16 - 1
)

func (c *spellings) entry(slot uint32) *spelling {
	return &c.chunks[slot&numberMask/spellingChunk][slot%spellingChunk]
}

func (p *parser) freshDetails() *details {
	p.scratch.reset()
	return &p.scratch
}

// remainder sets the operation's details from the rest of its line, or from more if it goes on.
func (p *parser) remainder(steps []step) {
	op, cache, start := &p.op, &p.spellings, p.pos
	line := p.text[start:min(len(p.text), start+maxCachedSpelling)]
	length := bytes.IndexByte(line, '\n')
	if length < 0 {
		op.details = p.freshDetails()
		p.steps(steps)
		return
	}
	if line = line[:length]; p.hasLocations {
		line = withoutLocation(line)
	}
	hash := uint32(maphash.Bytes(cache.seed, line)) &^ numberMask
	p.pos += len(line)
	next, end := p.skipSpace(), p.pos
	// Only something that starts an operation, a location or a block surely ends this operation.
	isWhole := next == '%' || next == 'l' || next == '^' || next == '}' || next == '"'
	mask := uint32(len(cache.slots) - 1)
	for i := hash >> 16 & mask; isWhole && cache.slots[i] != 0; i = (i + 1) & mask {
		if cache.slots[i]&^numberMask != hash {
			continue
		}
		if e := cache.entry(cache.slots[i]); e.row == op.row && e.isGeneric == op.isGeneric && e.text == view(line) {
			op.details = &e.details
			return
		}
	}
	p.pos, op.details = start, p.freshDetails()
	if p.steps(steps); isWhole && p.here() == end {
		op.details = cache.add(hash, line, op)
	}
}

// withoutLocation cuts a trailing ` loc(...)` from a line.
func withoutLocation(line []byte) []byte {
	end := len(line) - 1
	if end > 0 && line[end] == '\r' {
		end--
	}
	if end < 0 || line[end] != ')' {
		return line
	}
	for i := end - 1; i >= len(" loc"); i-- {
		if line[i] == '(' && view(line[i-len(" loc"):i]) == " loc" {
			return line[:i-len(" loc")]
		}
	}
	return line
}

// add remembers the details of op, and returns its own copy of them.
func (c *spellings) add(hash uint32, text []byte, op *operation) *details {
	if c.count++; c.count > maxSpellings {
		clear(c.slots)
		c.count = 1
	} else if 2*int(c.count) > len(c.slots) {
		old := c.slots
		c.slots = make([]uint32, 2*len(old))
		for _, slot := range old {
			c.place(slot)
		}
	}
	if int(c.count/spellingChunk) == len(c.chunks) {
		c.chunks = append(c.chunks, new([spellingChunk]spelling))
	}
	c.place(hash | c.count)
	e := c.entry(c.count)
	if len(text) <= len(e.textRoom) {
		text = append(e.textRoom[:0], text...)
	}
	e.text, e.row, e.isGeneric, e.details = view(text), op.row, op.isGeneric, *op.details
	e.types, e.indices, e.params = append(e.typeRoom[:0], e.types...), slices.Clone(e.indices), slices.Clone(e.params)
	return &e.details
}

func (c *spellings) place(slot uint32) {
	mask := uint32(len(c.slots) - 1)
	for i := slot >> 16 & mask; slot != 0; i = (i + 1) & mask {
		if c.slots[i] == 0 {
			c.slots[i] = slot
			return
		}
	}
}
