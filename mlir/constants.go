package mlir

// Attributes that give the bytes of a constant: numbers, strings, lists and elements.

import (
	"bytes"
	"slices"
	"sync/atomic"

	"mlirc/internal/ir"
)

// constantBytes reads an attribute as a constant of type t and returns what a store of it would write.
// Zeros may be missing from the end, so that a zero constant of any size costs nothing.
func (p *parser) constantBytes(t ir.Type, limit int64) (data []byte) {
	back := p.follow()
	start, size := p.here(), p.module.StoreSize(t)
	if size > limit {
		p.fail("this constant has %d bytes, more than the limit of %d", size, limit)
	}
	switch first := p.at(start); {
	case size == 0 || p.startsWith("#llvm."):
		if size > 0 && !p.startsWith("#llvm.zero") && !p.startsWith("#llvm.undef") && !p.startsWith("#llvm.poison") {
			p.expected("a constant")
		}
		p.skipValue()
	case first == '"':
		if data = bytes.Clone(p.stringBytes()); t != p.module.Array(int64(len(data)), ir.I8) {
			p.failAt(start, "a string of %d bytes cannot be a constant of type %s", len(data), p.typeName(t))
		}
	case first == '[':
		data = p.memberList(t, limit)
	case p.startsWith("dense") || p.startsWith("sparse"):
		data = p.elements(t)
	default:
		data = make([]byte, min(size, ir.MaxIntBits/8+1))
		p.scalar(t, data)
	}
	p.leave(back)
	return data
}

// memberList reads `[a, b]`: the members of an array or a struct.
func (p *parser) memberList(t ir.Type, limit int64) (data []byte) {
	start, index := p.pos, int64(0)
	if !t.IsAggregate() {
		p.fail("a list cannot be a constant of type %s", p.typeName(t))
	}
	count := p.module.Aggregate(t).Len
	p.descend()
	p.list('[', ']', func() {
		if index == count {
			p.failAt(start, "this list has more than the %d members of its type", count)
		}
		p.countMember()
		member, offset := p.module.Member(t, index)
		if part := p.constantBytes(member, limit); !isZero(part) {
			p.willHoldData()
			data = append(append(data, make([]byte, offset-int64(len(data)))...), part...)
		}
		index++
	})
	if p.depth--; index != count {
		p.failAt(start, "this list has %d members, but its type has %d", index, count)
	}
	return data
}

// A grid says where the scalars of nested arrays lie. They come in rows: a vector, the two halves of
// a complex number, or one scalar.
type grid struct {
	scalar              ir.Type
	count, lanes        int64 // scalars in all, and in a row
	rowBytes, laneWidth int64 // the second is in bits
	size                int64
	data                []byte // nil until something other than zero is put
	parser              *parser
}

func (p *parser) gridOf(t ir.Type) *grid {
	m := p.module
	g := &grid{parser: p, count: 1, lanes: 1, size: m.StoreSize(t)}
	for ; t.IsAggregate() && m.Aggregate(t).IsArray; t = m.Aggregate(t).Elem {
		g.count *= m.Aggregate(t).Len
	}
	if g.rowBytes = m.SizeOf(t); t.IsVector() {
		g.lanes, g.laneWidth, t = int64(t.Lanes()), int64(t.Bits()), t.Elem()
	} else if t.IsAggregate() {
		if a := m.Aggregate(t); a.Len == 2 && a.Fields[0] == a.Fields[1] {
			g.lanes, g.laneWidth, t = 2, 8*a.Offsets[1], a.Fields[0]
		}
	}
	if !t.IsInt() && !t.IsFloat() {
		p.fail("elements can only fill arrays and vectors of numbers")
	}
	g.scalar, g.count = t, g.count*g.lanes
	return g
}

func isZero(data []byte) bool { return !slices.ContainsFunc(data, func(b byte) bool { return b != 0 }) }

// put sets scalar number index, which is still zero.
func (g *grid) put(index int64, scalar []byte) {
	if isZero(scalar) {
		return
	}
	if g.data == nil {
		g.parser.willHoldData()
		g.data = make([]byte, g.size)
	}
	bit := index/g.lanes*g.rowBytes*8 + index%g.lanes*g.laneWidth
	for i, b := range scalar {
		at := bit/8 + int64(i)
		if low := b << (bit % 8); low != 0 {
			g.data[at] |= low
		}
		if high := b >> (8 - bit%8); high != 0 {
			g.data[at+1] |= high
		}
	}
}

// repeat fills the grid with its first period scalars, which scalar returns.
func (g *grid) repeat(period int64, scalar func(int64) []byte) {
	for i := range max(g.lanes, period) {
		g.put(i, scalar(i%period))
	}
	for filled := g.rowBytes * max(period/g.lanes, 1); filled < int64(len(g.data)); filled *= 2 {
		copy(g.data[filled:], g.data[:filled])
	}
}

// A shapedType is the type of an elements attribute.
type shapedType struct {
	numberType
	dimensions []int64
	parts      int64 // two for complex elements, and otherwise one
}

func (p *parser) shapedType() (s shapedType, scalars int64) {
	start, back := p.here(), 0
	if p.at(start) == '!' {
		back = p.jump(p.typeAliasAt(start).pos)
	}
	if !p.acceptText("tensor") && !p.acceptText("vector") {
		p.expected("a tensor or vector type")
	}
	p.expect('<')
	for s.parts, scalars = 1, 1; isDigit(p.peek()) || p.peek() == '['; {
		n := p.dimension()
		if n > 0 && scalars > maxTypeSize/n {
			p.failAt(start, "this has more than the limit of %d elements", maxTypeSize)
		}
		s.dimensions, scalars = append(s.dimensions, n), scalars*n
	}
	if p.acceptText("complex") {
		p.expect('<')
		s.numberType, s.parts = p.numberType(), 2
		p.expect('>')
	} else {
		s.numberType = p.numberType()
	}
	p.expect('>')
	p.leave(back)
	return s, scalars * s.parts
}

// elements reads dense<...>, dense_resource<...> or sparse<...> with its type.
func (p *parser) elements(t ir.Type) []byte {
	start := p.here()
	g, kind := p.gridOf(t), p.word()
	if p.peek() != '<' {
		p.expected("'<'")
	}
	contents := p.pos + 1
	p.skipBracketed()
	p.expect(':')
	shape, scalars := p.shapedType()
	end := p.pos
	if scalars != g.count {
		p.failAt(start, "these %d numbers cannot be a constant of type %s", scalars, p.typeName(t))
	}
	switch p.pos = contents; {
	case kind == "dense_resource":
		p.resource(g, shape)
	case kind == "sparse":
		p.sparseElements(g, shape)
	case p.peek() == '"':
		p.rawElements(g, shape, p.hexString(0), shape.Type == ir.I1)
	case p.peek() == '[':
		count := p.numberList(shape, g.scalar, func(index int64, scalar []byte) {
			if index < g.count {
				g.put(index, scalar)
			}
		})
		if count != g.count {
			p.failAt(start, "this list has %d numbers, but its type has %d", count, g.count)
		}
	default:
		var scalars [][]byte
		if p.numberList(shape, g.scalar, func(_ int64, scalar []byte) { scalars = append(scalars, bytes.Clone(scalar)) }) != shape.parts {
			p.failAt(start, "this is not one element of its type")
		}
		g.repeat(shape.parts, func(i int64) []byte { return scalars[i] })
	}
	p.expect('>')
	p.pos = end
	return g.data
}

// numberList reads one number, or brackets of them to any depth, and returns how many there were.
func (p *parser) numberList(shape shapedType, t ir.Type, put func(index int64, scalar []byte)) (count int64) {
	scalar := make([]byte, (t.Bits()+7)/8)
	for depth := 0; ; p.expect(',') {
		for p.accept('[') || p.accept('(') {
			depth++
		}
		if p.peek() != ']' {
			clear(scalar)
			p.encodeNumber(p.literal(), shape.numberType, t, scalar)
			put(count, scalar)
			count++
		}
		for depth > 0 && (p.accept(']') || p.accept(')')) {
			depth--
		}
		if depth == 0 {
			return count
		}
	}
}

// sparseElements reads `[[0, 1], [2, 3]], [5, 6]`: coordinates, and then their values or one for all.
func (p *parser) sparseElements(g *grid, shape shapedType) {
	start, rank := p.here(), len(shape.dimensions)
	if p.at(start) == '>' {
		return
	}
	if rank == 0 || shape.parts != 1 {
		p.fail("sparse elements must be real numbers in at least one dimension")
	}
	var places []int64
	count := p.numberList(shapedType{numberType: numberType{Type: ir.I32}}, ir.I32, func(index int64, scalar []byte) {
		coordinate, axis := getInt(scalar).Int64(), int(index)%rank
		if coordinate >= shape.dimensions[axis] {
			p.failAt(start, "a coordinate is outside the shape")
		}
		if axis == 0 {
			places = append(places, 0)
		}
		places[len(places)-1] = places[len(places)-1]*shape.dimensions[axis] + coordinate
	})
	p.expect(',')
	var values [][]byte
	p.numberList(shape, g.scalar, func(_ int64, scalar []byte) { values = append(values, bytes.Clone(scalar)) })
	if count%int64(rank) != 0 || len(values) != 1 && len(values) != len(places) {
		p.failAt(start, "the coordinates and the values do not match")
	}
	isSet := map[int64]bool{}
	for i, place := range places {
		if !isSet[place] {
			g.put(place, values[i%len(values)])
			isSet[place] = true
		}
	}
}

func (p *parser) resource(g *grid, shape shapedType) {
	start := p.here()
	name := p.key()
	pos, found := p.reader.resources[name]
	if !found {
		p.failAt(start, "the resource %s has no data in this file: print the module without eliding large attributes", name)
	}
	back := p.jump(pos)
	const alignmentBytes = 4
	p.rawElements(g, shape, p.hexString(alignmentBytes), false)
	p.leave(back)
}

// rawElements fills g from the elements as MLIR stores them. It may keep raw.
func (p *parser) rawElements(g *grid, shape shapedType, raw []byte, isBitPacked bool) {
	width, size := int64(shape.Bits()+7)/8, int64(len(raw))
	scalar := func(i int64) []byte {
		data := raw[i*width:][:width]
		if shape.Bits() == g.scalar.Bits() && shape.Bits()%8 == 0 {
			return data
		}
		out := make([]byte, (g.scalar.Bits()+7)/8)
		putInt(out, wrap(wrap(getInt(data), shape.Bits(), !shape.isUnsigned && shape.Type != ir.I1), g.scalar.Bits(), false))
		return out
	}
	switch {
	case shape.Bits() != g.scalar.Bits() && (shape.IsFloat() || g.scalar.IsFloat()):
		p.fail("elements of type %s cannot be constants of type %s", shape.Type, g.scalar)
	case isBitPacked && size == (g.count+7)/8:
		for i := range g.count {
			g.put(i, []byte{raw[i/8] >> (i % 8) & 1})
		}
	case size == g.count*width && size == g.size && int64(g.scalar.Bits()) == 8*width && shape.Bits() == g.scalar.Bits():
		g.data = raw
	case size == g.count*width:
		for i := range g.count {
			g.put(i, scalar(i))
		}
	case size == shape.parts*width:
		g.repeat(shape.parts, scalar)
	default:
		p.fail("the data before this has %d bytes, but its type needs %d", size, g.count*width)
	}
}

// parallelBytes is the amount of text from which a second worker pays for itself.
const parallelBytes = 1 << 18

// hexString reads "0x..." and returns its bytes after the first skip.
func (p *parser) hexString(skip int) []byte {
	start := p.here()
	text, found := bytes.CutPrefix(p.rawString(), []byte("0x"))
	if !found || len(text)%2 != 0 || len(text) < 2*skip {
		p.failAt(start, "expected a string of hexadecimal bytes that starts with 0x")
	}
	text = text[2*skip:]
	if len(text) > 2*largeConstant {
		p.willHoldData()
	}
	data := make([]byte, len(text)/2)
	var isBad atomic.Bool
	workers := max(min(p.reader.options.Workers, len(text)/parallelBytes), 1)
	inParallel(workers, func(worker int) {
		if from, to := len(data)*worker/workers, len(data)*(worker+1)/workers; !decodeHex(data[from:to], text[2*from:]) {
			isBad.Store(true)
		}
	})
	if isBad.Load() {
		p.failAt(start, "this string has a character that is not a hexadecimal digit")
	}
	return data
}

func decodeHex(out, text []byte) bool {
	text, valid := text[:2*len(out)], uint8(0x10)
	for i := range out {
		high, low := hexValues[text[2*i]], hexValues[text[2*i+1]]
		out[i], valid = high<<4|low&15, valid&high&low
	}
	return valid != 0
}
