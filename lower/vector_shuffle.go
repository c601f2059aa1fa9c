package lower

// Shuffles. A pattern is first restated in the widest elements that express it. Single instructions
// are tried next, and otherwise it is taken apart: a 32-byte shuffle into its halves, one of two
// sources into two of one and a blend, and without pshufb one of bytes into ones of words.

import (
	"mlirc/internal/cpu"
	"mlirc/internal/isa"
)

// A pattern says where each element of a result comes from: source*second + element, or anyLane.
type pattern struct {
	width int // of an element, in bytes
	count int
	from  [32]int8
}

const (
	second  = 32
	anyLane = -1
)

func newPattern(width, count int, source func(lane int) int) pattern {
	p := pattern{width: width, count: count}
	for lane := range count {
		p.from[lane] = int8(source(lane))
	}
	return p
}

func (v lanes) pattern(source func(lane int) int) pattern { return v.patternOf(v.count(), source) }

// patternOf returns a pattern that sets only the first count lanes.
func (v lanes) patternOf(count int, source func(lane int) int) pattern {
	return newPattern(int(v.bits/8), v.count(), func(lane int) int {
		if lane >= count {
			return anyLane
		}
		return source(lane)
	})
}

// mapped changes each element that matters.
func (p pattern) mapped(change func(lane, from int) int) pattern {
	for lane, from := range p.from[:p.count] {
		if from != anyLane {
			p.from[lane] = int8(change(lane, int(from)))
		}
	}
	return p
}

// all reports whether holds is true of each element that matters.
func (p pattern) all(holds func(lane, from int) bool) bool {
	for lane, from := range p.from[:p.count] {
		if from != anyLane && !holds(lane, int(from)) {
			return false
		}
	}
	return true
}

func (p pattern) is(source func(lane int) int) bool {
	return p.all(func(lane, from int) bool { return from == source(lane) })
}

func (p pattern) isInPlace() bool {
	return p.all(func(lane, from int) bool { return from%second == lane })
}

func (p pattern) usesOnly(source int) bool {
	return p.all(func(_, from int) bool { return from/second == source })
}

// only keeps the elements of one source, as a pattern over that source alone.
func (p pattern) only(source int) pattern {
	return p.mapped(func(_, from int) int {
		if from/second != source {
			return anyLane
		}
		return from % second
	})
}

func (p pattern) swapped() pattern { return p.mapped(func(_, from int) int { return from ^ second }) }

// first returns the first element that matters.
func (p pattern) first() (lane, from int) {
	for lane < p.count-1 && p.from[lane] == anyLane {
		lane++
	}
	return lane, int(p.from[lane])
}

// half returns the first or the second half of p, in the low elements of a pattern of count.
func (p pattern) half(which, count int) pattern {
	return newPattern(p.width, count, func(lane int) int {
		if lane >= p.count/2 {
			return anyLane
		}
		return int(p.from[which*p.count/2+lane])
	})
}

// widest restates p in elements that are as wide as they can be, up to limit bytes.
func (p pattern) widest(limit int) pattern {
	for p.width < limit {
		wide := newPattern(2*p.width, p.count/2, func(lane int) int {
			from := int(max(p.from[2*lane], p.from[2*lane+1]))
			return max(from&^(second-1)|from%second>>1, anyLane)
		})
		if narrow := wide.at(p.width); !p.is(func(lane int) int { return int(narrow.from[lane]) }) {
			break
		}
		p = wide
	}
	return p
}

// at restates p in narrower elements.
func (p pattern) at(width int) pattern {
	ratio := p.width / width
	return newPattern(width, p.count*ratio, func(lane int) int {
		from := int(p.from[lane/ratio])
		if from == anyLane {
			return anyLane
		}
		return from&^(second-1) | from%second*ratio + lane%ratio
	})
}

// selector packs the low bits of count elements into an immediate.
func (p pattern) selector(start, count, bits int) (imm int) {
	for i := range count {
		from := int(p.from[start+i])
		if from == anyLane {
			from = i
		}
		imm |= from & (1<<bits - 1) << (i * bits)
	}
	return imm
}

// sources returns a bit for each element that comes from the second source.
func (p pattern) sources() (set int) {
	for lane, from := range p.from[:p.count] {
		if from >= second {
			set |= 1 << lane
		}
	}
	return set
}

// repeated returns what a 32-byte pattern does within each half, if it does the same in both.
func (p pattern) repeated() (pattern, bool) {
	n := p.count / 2
	inner := newPattern(p.width, n, func(lane int) int {
		if p.from[lane] == anyLane && p.from[n+lane] != anyLane {
			return int(p.from[n+lane]) &^ n
		}
		return int(p.from[lane])
	})
	return inner, p.all(func(lane, from int) bool { return from == int(inner.from[lane%n])&^n|lane&n })
}

func (v lanes) shuffle(x, y isa.Reg, p pattern) isa.Reg { return v.shuffleFrom(v.size, x, y, p) }

// shuffleFrom shuffles registers of sourceSize bytes into one of v's size.
func (v lanes) shuffleFrom(sourceSize uint8, x, y isa.Reg, p pattern) isa.Reg {
	if x == y {
		p = p.mapped(func(_, from int) int { return from % second })
	} else if p.usesOnly(1) {
		x, p = y, p.swapped()
	}
	if p = p.widest(16); p.usesOnly(0) {
		if y = x; p.isInPlace() {
			return x
		}
	}
	switch {
	case v.size == 32:
		return v.shuffleWide(x, y, p)
	case sourceSize == 32:
		return v.shuffleHalves(&[4]isa.Reg{0: x, 2: y}, p)
	case x == y:
		return v.permute(x, p)
	}
	return v.mix(x, y, p)
}

func (v lanes) upperHalf(x isa.Reg) isa.Reg {
	op := v.sized(32).inDomain(isa.Vextracti128, isa.Vextractf128)
	return v.sized(16).emit(op, x, operand{}, 1)
}

func (v lanes) join(low, high isa.Reg) isa.Reg {
	return v.binaryImm(v.inDomain(isa.Vinserti128, isa.Vinsertf128), low, high, 1)
}

// shuffleHalves builds 16 bytes from two wide registers. Of their halves, the upper ones are
// extracted when they are first needed.
func (v lanes) shuffleHalves(halves *[4]isa.Reg, p pattern) isa.Reg {
	n := 16 / p.width
	p = p.mapped(func(_, from int) int { return (from/second*2+from%second/n)*second + from%n })
	var used []int
	for half := range halves {
		if !p.all(func(_, from int) bool { return from/second != half }) {
			if used = append(used, half); halves[half] == 0 {
				halves[half] = v.upperHalf(halves[half-1])
			}
		}
	}
	// Each further half is mixed into the result so far.
	result, done := halves[0], 0
	for i, half := range used {
		if i == 0 {
			result, done = halves[half], half
			if len(used) > 1 {
				continue
			}
		}
		result = v.shuffle(result, halves[half], p.mapped(func(lane, from int) int {
			switch source := from / second; {
			case source == half:
				return second + from%second
			case source > half:
				return anyLane
			case i == 1 && source == done:
				return from % second
			}
			return lane
		}))
	}
	return result
}

func (v lanes) shuffleWide(x, y isa.Reg, p pattern) isa.Reg {
	if p.width >= 4 && p.isInPlace() {
		return v.binaryImm(v.inDomain(isa.Vpblendd, isa.Blendps), x, y, p.at(4).sources())
	}
	if p.width == 16 {
		low, high := max(int(p.from[0]), 0), max(int(p.from[1]), 0)
		if pair := [2]isa.Reg{x, y}; low%second == 0 && high%second == 0 {
			return v.join(pair[low/second], pair[high/second])
		}
		return v.binaryImm(v.inDomain(isa.Vperm2i128, isa.Vperm2f128), x, y, low/16|low&1|(high/16|high&1)<<4)
	}
	if inner, ok := p.repeated(); ok && (p.width >= 4 || v.has(cpu.AVX2)) {
		if x == y {
			return v.permute(x, inner)
		}
		return v.mix(x, y, inner)
	}
	n := p.count / 2
	staysInHalf := p.all(func(lane, from int) bool { return from&n == lane&n })
	switch {
	case p.width == 8 && staysInHalf && p.all(func(lane, from int) bool { return x == y || from/second == lane%2 }):
		return v.binaryImm(isa.Shufpd, x, y, p.selector(0, 4, 1))
	case !v.has(cpu.AVX2):
	case x != y && p.width >= 4 && p.all(func(_, from int) bool { return from%second < n }):
		x = v.join(x, y)
		return v.shuffle(x, x, p.mapped(func(_, from int) int { return from/second*n + from%second }))
	case x != y && (p.width >= 4 || staysInHalf):
		return v.blend(v.shuffle(x, x, p.only(0)), v.shuffle(y, y, p.only(1)), p)
	case x != y:
	case p.is(func(int) int { return 0 }):
		return v.unary(v.of(uint8(8*p.width)).pick(broadcastLane), x)
	case p.width == 8:
		return v.unaryImm(v.inDomain(isa.Vpermq, isa.Vpermpd), x, p.selector(0, 4, 2))
	case p.width == 4:
		return v.binary(v.inDomain(isa.Vpermd, isa.Vpermps), v.indices(p), x)
	case staysInHalf:
		return v.binary(isa.Pshufb, x, v.indices(p.at(1)))
	}
	halves, narrow := [4]isa.Reg{0: x, 2: y}, v.sized(16)
	low := narrow.shuffleHalves(&halves, p.half(0, n))
	switch high := p.half(1, n); {
	case high.all(func(int, int) bool { return false }):
		return low
	case high == p.half(0, n):
		return v.join(low, low)
	default:
		return v.join(low, narrow.shuffleHalves(&halves, high))
	}
}

// indices returns p as a constant, repeated if it covers half the register.
func (v lanes) indices(p pattern) isa.Reg {
	return v.of(uint8(8 * p.width)).constant(func(lane int) uint64 { return uint64(max(p.from[lane%p.count], 0)) })
}

// blend takes each element from the same place in the source that p names for it.
func (v lanes) blend(x, y isa.Reg, p pattern) isa.Reg {
	switch {
	case p.width >= 4 && v.has(cpu.SSE41):
		set := p.at(4).sources()
		if p.count*p.width < int(v.size) {
			set |= set << 4
		}
		return v.binaryImm(isa.Blendps, x, y, set)
	case p.width == 2 && p.count == 8 && v.has(cpu.SSE41):
		return v.binaryImm(isa.Pblendw, x, y, p.sources())
	}
	elements := v.of(uint8(8 * p.width))
	return elements.choose(elements.constant(func(lane int) uint64 { return -uint64(p.sources() >> (lane % p.count) & 1) }), y, x)
}

// unpacking returns the instruction that interleaves two sources as p does, or zero.
func (v lanes) unpacking(p pattern, other int) isa.Op {
	elements := v.of(uint8(8 * p.width))
	for i, ops := range [2][2]byWidth{{unpackLow, {2: isa.Unpcklps, isa.Unpcklpd}}, {unpackHigh, {2: isa.Unpckhps, isa.Unpckhpd}}} {
		if p.is(func(lane int) int { return lane%2*other + (i*p.count+lane)/2 }) {
			if p.width < 4 {
				return elements.pick(ops[0])
			}
			return v.inDomain(elements.pick(ops[0]), elements.pick(ops[1]))
		}
	}
	return 0
}

// packing returns p done by a pack instruction, if p takes every other byte or word of two sources.
func (v lanes) packing(x, y isa.Reg, p pattern) isa.Reg {
	_, from := p.first()
	odd := from & 1
	if p.width > 2 || !p.is(func(lane int) int { return 2*lane/p.count*second + 2*lane%p.count + odd }) {
		return 0
	}
	isolate := func(x isa.Reg) isa.Reg {
		switch {
		case p.width == 1 && odd == 0:
			return v.and(x, v.of(16).repeat(0xff))
		case p.width == 1:
			return v.unaryImm(isa.PsrlwImm, x, 8)
		case odd == 0:
			x = v.unaryImm(isa.PslldImm, x, 16)
		}
		return v.unaryImm(isa.PsradImm, x, 16)
	}
	low := isolate(x)
	high := low
	if x != y {
		high = isolate(y)
	}
	return v.binary([...]isa.Op{1: isa.Packuswb, isa.Packssdw}[p.width], low, high)
}

// permute rearranges each 16 bytes of x.
func (v lanes) permute(x isa.Reg, p pattern) isa.Reg {
	if p = p.widest(4); p.isInPlace() {
		return x
	}
	if p.width >= 4 {
		op := isa.Pshufd
		if v.has(cpu.AVX) {
			op = v.inDomain(op, isa.VpermilpsImm)
		}
		return v.unaryImm(op, x, p.at(4).selector(0, 4, 2))
	}
	if op := v.unpacking(p, 0); op != 0 {
		return v.binary(op, x, x)
	}
	start, from := p.first()
	distance := from - start
	staysInHalf := p.width == 2 && p.all(func(lane, from int) bool { return from/4 == lane/4 })
	switch {
	case distance > 0 && p.is(func(lane int) int { return lane + distance }):
		return v.unaryImm(isa.Psrldq, x, distance*p.width)
	case p.is(func(lane int) int { return lane + distance }):
		return v.unaryImm(isa.Pslldq, x, -distance*p.width)
	case v.has(cpu.AVX2) && v.size == 16 && p.is(func(int) int { return 0 }):
		return v.unary(broadcastLane[p.width/2], x)
	case staysInHalf && (!v.has(cpu.SSSE3) || p.half(0, 4).isInPlace() || p.selector(4, 4, 2) == inOrder):
		return v.permuteHalves(x, p)
	case v.has(cpu.SSSE3):
		return v.binary(isa.Pshufb, x, v.indices(p.at(1)))
	}
	if packed := v.packing(x, x, p); packed != 0 {
		return packed
	}
	if p.width == 2 {
		return v.permuteWords(x, p)
	}
	pairs := newPattern(2, 8, func(lane int) int { return int(max(p.from[2*lane], p.from[2*lane+1])) })
	if p.all(func(lane, from int) bool { return from < 8 && from == int(pairs.from[lane/2]) }) {
		return v.permute(v.binary(isa.Punpcklbw, x, x), pairs)
	}
	low, high := v.binary(isa.Punpcklbw, x, v.repeat(0)), v.binary(isa.Punpckhbw, x, v.repeat(0))
	words := p.mapped(func(_, from int) int { return from/8*second + from%8 })
	words.width = 2
	return v.binary(isa.Packuswb, v.shuffle(low, high, words.half(0, 8)), v.shuffle(low, high, words.half(1, 8)))
}

// inOrder is the selector that moves nothing.
const inOrder = 0xe4

// permuteHalves rearranges the words within each 8 bytes, by the low two bits of p's elements.
func (v lanes) permuteHalves(x isa.Reg, p pattern) isa.Reg {
	for i, op := range [...]isa.Op{isa.Pshuflw, isa.Pshufhw} {
		if imm := p.selector(4*i, 4, 2); imm != inOrder {
			x = v.unaryImm(op, x, imm)
		}
	}
	return x
}

// permuteWords does any pattern of words in SSE2. If each half of the result needs at most two
// doublewords, it brings those into that half first.
func (v lanes) permuteWords(x isa.Reg, p pattern) isa.Reg {
	doubles := newPattern(4, 4, func(int) int { return anyLane })
	fits := true
	within := p.mapped(func(lane, from int) int {
		for slot := lane / 4 * 2; slot < lane/4*2+2; slot++ {
			if doubles.from[slot] == anyLane || int(doubles.from[slot]) == from/2 {
				doubles.from[slot] = int8(from / 2)
				return 2*slot + from%2
			}
		}
		fits = false
		return from
	})
	if fits {
		return v.permuteHalves(v.permute(x, doubles), within)
	}
	split := p.mapped(func(_, from int) int { return from/4*second + from })
	return v.blend(v.permute(x, split.only(0)), v.permute(x, split.only(1)), split)
}

// mix builds each 16 bytes from the same 16 bytes of both x and y.
func (v lanes) mix(x, y isa.Reg, p pattern) isa.Reg {
	if _, from := p.first(); from >= second {
		x, y, p = y, x, p.swapped()
	}
	if p.isInPlace() && (v.has(cpu.SSE41) || p.width < 4) {
		return v.blend(x, y, p)
	}
	if op := v.unpacking(p, second); op != 0 {
		return v.binary(op, x, y)
	}
	if p.width == 8 {
		imm := p.selector(0, 2, 1)
		return v.binaryImm(isa.Shufpd, x, y, imm|imm<<2&int(v.size/32*12))
	}
	start, from := p.first()
	distance := from - start
	if v.has(cpu.SSSE3) && (v.size == 16 || v.has(cpu.AVX2)) && distance > 0 &&
		p.is(func(lane int) int { return (lane+distance)/p.count*second + (lane+distance)%p.count }) {
		return v.binaryImm(isa.Palignr, y, x, distance*p.width)
	}
	if p.width == 4 {
		return v.mixDoubles(x, y, p)
	}
	if packed := v.packing(x, y, p); packed != 0 {
		return packed
	}
	return v.blend(v.permute(x, p.only(0)), v.permute(y, p.only(1)), p)
}

// mixDoubles takes at most two shufps, each of which fills one half from each source.
func (v lanes) mixDoubles(x, y isa.Reg, p pattern) isa.Reg {
	if p.half(0, 2).usesOnly(0) && p.half(1, 2).usesOnly(1) {
		return v.binaryImm(isa.Shufps, x, y, p.selector(0, 4, 2))
	}
	var taken [2][]int // the lanes of the result that each source gives
	for lane, from := range p.from[:4] {
		if from != anyLane {
			taken[from/second] = append(taken[from/second], lane)
		}
	}
	if len(taken[0]) < len(taken[1]) {
		x, y, p, taken = y, x, p.swapped(), [2][]int{taken[1], taken[0]}
	}
	lane := taken[1][0]
	if len(taken[1]) == 1 && p.only(0).isInPlace() && v.size == 16 {
		if v.has(cpu.SSE41) {
			return v.binaryImm(isa.Insertps, x, y, int(p.from[lane])%second<<6|lane<<4)
		}
		if lane == 0 && p.from[0] == second {
			return v.binary(isa.MovssMerge, x, y)
		}
	}
	if len(taken[0]) < 3 {
		gathered := newPattern(4, 4, func(i int) int { return int(p.from[taken[i/2][i%2%len(taken[i/2])]]) })
		return v.permute(v.binaryImm(isa.Shufps, x, y, gathered.selector(0, 4, 2)), p.mapped(func(lane, from int) int {
			if lane == taken[from/second][0] {
				return from / second * 2
			}
			return from/second*2 + 1
		}))
	}
	// The lone lane first meets its neighbour.
	pair := v.binaryImm(isa.Shufps, y, x, int(p.from[lane])%second|int(p.from[lane^1])<<4)
	if p.from[lane], p.from[lane^1] = 0, 2; lane < 2 {
		return v.binaryImm(isa.Shufps, pair, x, p.selector(0, 4, 2))
	}
	return v.binaryImm(isa.Shufps, x, pair, p.selector(0, 4, 2))
}
