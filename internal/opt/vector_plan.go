package opt

// Whether a loop may run several iterations at once. Every address must advance by a constant, every
// carried value must be a reduction, and running one instruction for all lanes before the next must
// not swap two accesses that overlap.

import (
	"cmp"
	"math"
	"slices"

	"mlirc/internal/affine"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

const (
	maxOverlapChecks = 12
	maxStride        = 1 << 12
	maxOffset        = 1 << 30
)

// An overlapCheck passes if distance, unsigned, is above stride*(trips-1) + slack.
type overlapCheck struct {
	distance      affine.Poly
	stride, slack int64
}

// A stream is the accesses whose addresses differ by constants. They are in the order of the body.
type stream struct {
	base     affine.Poly
	stride   int64
	accesses []loopAccess
}

// planVectors fills in s for a vector loop of the best width, or of the given lanes and one part.
func (o *optimiser) planVectors(s *shortcut, independent func(v, w ir.Value) bool, lanes int) refusal {
	s.partner = map[ir.Value]ir.Value{}
	streams, reason := s.findStreams()
	if reason != "" {
		return reason
	}
	if reason = cmp.Or(s.holdLocations(), o.findReductions(s), s.findUniform()); reason != "" {
		return reason
	}
	widest := int64(maxVectorWidth)
	for _, own := range streams {
		s.pairUp(own)
		widest = min(widest, own.safeWidth())
	}
	if widest < 2 {
		return "an iteration depends on memory that the one before it touches"
	}
	if s.lanes, s.parts = lanes, 1; lanes == 0 {
		if reason = s.chooseWidth(widest); reason != "" {
			return reason
		}
	}
	for i, first := range streams {
		for _, second := range streams[i+1:] {
			if mayConflict(first, second, independent) {
				s.checks = append(s.checks, s.overlapCheck(first, second))
			}
		}
	}
	if trips := s.trips.Known(); len(s.checks) > maxOverlapChecks || trips != 0 && trips < int64(8*len(s.checks)) {
		return "its arrays would need too many checks for overlap"
	}
	return ""
}

func (a loopAccess) offset() int64 {
	_, offset := a.address.Start.Split()
	return offset
}

func (s *shortcut) findStreams() ([]*stream, refusal) {
	var streams []*stream
	for _, a := range s.accesses {
		stride, constant := a.address.Stride()
		if !a.affine || !constant || stride > maxStride || stride < -maxStride || a.offset() > maxOffset || a.offset() < -maxOffset {
			return nil, "an address does not advance by a small constant"
		}
		if a.typ == ir.I1 {
			return nil, "it loads or stores single bits"
		}
		base, _ := a.address.Start.Split()
		i := slices.IndexFunc(streams, func(known *stream) bool { return known.stride == stride && known.base.Equal(base) })
		if i < 0 {
			i, streams = len(streams), append(streams, &stream{base: base, stride: stride})
		}
		streams[i].accesses = append(streams[i].accesses, a)
	}
	return streams, ""
}

// pairUp finds two loads, or two stores, that together cover a stream, as the parts of complex numbers
// do. Loads happen at the first of the two and stores at the second, so nothing they could be swapped
// with may lie between.
func (s *shortcut) pairUp(own *stream) {
	for i, a := range own.accesses {
		for _, b := range own.accesses[i+1:] {
			gap := b.offset() - a.offset()
			if own.stride == 2*a.size && a.typ == b.typ && a.writes == b.writes && max(gap, -gap) == a.size && s.partner[a.inst] == 0 && s.partner[b.inst] == 0 &&
				!slices.ContainsFunc(s.accesses, func(c loopAccess) bool {
					return a.position < c.position && c.position < b.position && (a.writes || c.writes)
				}) {
				s.partner[a.inst], s.partner[b.inst] = b.inst, a.inst
			}
		}
	}
}

// holdLocations makes a carried value of each location that every iteration stores to.
func (s *shortcut) holdLocations() refusal {
	for i, store := range s.accesses {
		if !store.writes || store.address.Varies() {
			continue
		}
		held := &carriedValue{store: store.inst, next: s.Args(store.inst)[1]}
		for j, other := range s.accesses {
			distance, known := other.address.Start.Plus(store.address.Start, -1).Int()
			switch {
			case j == i || !known || other.address.Varies() || distance >= store.size || distance <= -other.size:
			case j < i && distance == 0 && other.typ == store.typ && !other.writes && held.value == 0:
				held.value = other.inst
			default:
				return "it accesses one location several times"
			}
		}
		if s.Defines(s.Args(store.inst)[0]) {
			return "it stores to one location in every iteration"
		}
		s.carried = append(s.carried, held)
	}
	return ""
}

// findReductions checks that each carried value is unused, or only trails another, or is combined with new operands by one
// associative operation, with nothing else looking at the running total.
func (o *optimiser) findReductions(s *shortcut) refusal {
	const recurrence = "a value that is no reduction is carried from one iteration to the next"
	owner := map[ir.Value]*carriedValue{}
	for _, c := range s.carried {
		firstUse := slices.IndexFunc(s.body, func(v ir.Value) bool { return slices.Contains(s.Args(v), c.value) })
		if c.trails = c.store == 0 && firstUse > 0 && slices.Contains(s.body[:firstUse], c.next); c.value != 0 && !c.trails {
			owner[c.value], c.flags = c, ir.FastMath
		}
	}
	for _, v := range s.body {
		args := s.Args(v)
		first := slices.IndexFunc(args, func(arg ir.Value) bool { return owner[arg] != nil })
		if first < 0 {
			continue
		}
		c := owner[args[first]]
		if args[first] == c.next && slices.ContainsFunc(s.carried, func(held *carriedValue) bool { return held.store == v }) {
			continue
		}
		if !s.extendsReduction(c, v, first, owner) {
			return recurrence
		}
		owner[v] = c
	}
	for _, c := range s.carried {
		if c.value == 0 {
			continue
		}
		if c.reducer != nil && owner[c.next] != c || owner[c.next] != nil && (owner[c.next] != c || c.reducer == nil) {
			return recurrence
		}
		if c.reducer != nil && s.Type(c.value).HasFloats() && c.flags&ir.Reassociate == 0 {
			return "its floating-point reduction may not be reassociated"
		}
	}
	for _, v := range append(o.results(s), s.List(s.exit.Args)...) {
		if owner[v] != nil && v != owner[v].next {
			return recurrence
		}
	}
	return ""
}

// extendsReduction reports whether v, whose operand i is the first to hold c's running total, is the
// next link of that reduction.
func (s *shortcut) extendsReduction(c *carriedValue, v ir.Value, i int, owner map[ir.Value]*carriedValue) bool {
	in := s.Inst(v)
	if in.Op == ir.OpSelect {
		extends := func(link, total ir.Value) bool {
			return owner[link] == c && s.Op(link) != ir.OpSelect && link != c.value && slices.Contains(s.Args(link), total)
		}
		return i == 1 && in.Flags == 0 && owner[in.Args[2]] == c && (extends(in.Args[1], in.Args[2]) || extends(in.Args[2], in.Args[1]))
	}
	op := in.Op
	switch {
	case op == ir.OpSub && i == 0:
		op = ir.OpAdd
	case op == ir.OpFSub && i == 0:
		op = ir.OpFAdd
	}
	found := slices.IndexFunc(reducers[:], func(r reducer) bool { return r.op == op && r.row == intrinsic.ID(in.Aux) })
	if found < 0 || owner[s.Args(v)[1-i]] != nil || c.reducer != nil && c.reducer != &reducers[found] {
		return false
	}
	c.reducer, c.flags = &reducers[found], c.flags&in.Flags
	return true
}

// findUniform finds the instructions that give the same in every iteration, if the checks pass.
func (s *shortcut) findUniform() refusal {
	s.uniform = map[ir.Value]bool{}
	for _, v := range s.body {
		isHeld := slices.ContainsFunc(s.carried, func(c *carriedValue) bool { return c.value == v })
		s.uniform[v] = s.Op(v) != ir.OpStore && !isHeld && !slices.ContainsFunc(s.Args(v), s.differsByLane)
		for _, arg := range s.dataOperands(v) {
			if form, _ := s.Inside(arg); form.Varies() && s.Type(arg) == ir.Ptr {
				return "it uses an address as a value"
			}
		}
	}
	return ""
}

func (s *shortcut) differsByLane(v ir.Value) bool {
	if form, opened := s.Inside(v); opened {
		return form.Varies()
	}
	return s.Defines(v) && !s.uniform[v]
}

// dataOperands returns the operands of v but for the address of an access.
func (s *shortcut) dataOperands(v ir.Value) []ir.Value {
	if op := s.Op(v); op == ir.OpLoad || op == ir.OpStore {
		return s.Args(v)[1:]
	}
	return s.Args(v)
}

// clash returns the range of t such that, in a window of the given width, b may be swapped with an
// access a that it overlaps only if b's address minus a's is -t in the first iteration. Offsets are
// counted in t. With equal strides, only b in an earlier iteration is swapped with a, which precedes
// it in the body.
func clash(a, b loopAccess, width int64) (low, high int64) {
	strideA, _ := a.address.Stride()
	strideB, _ := b.address.Stride()
	reachA, reachB := -strideA*(width-1), strideB*(width-1)
	low, high = min(reachA, 0)+min(reachB, 0), max(reachA, 0)+max(reachB, 0)
	if strideA == strideB {
		low, high = min(-strideA, reachA), max(-strideA, reachA)
	}
	gap := b.offset() - a.offset()
	return low + gap - (a.size - 1), high + gap + b.size - 1
}

// safeWidth returns how many iterations may run at once for all that the stream itself does.
func (own *stream) safeWidth() int64 {
	width := int64(maxVectorWidth)
	for i, a := range own.accesses {
		for _, b := range own.accesses[i+1:] {
			for own.stride != 0 && (a.writes || b.writes) && width > 1 && overlapsWithin(a, b, own.stride, width) {
				width /= 2
			}
		}
	}
	return width
}

// overlapsWithin reports whether b overlaps a in one of the next width-1 iterations.
func overlapsWithin(a, b loopAccess, stride, width int64) bool {
	for ahead := int64(1); ahead < width; ahead++ {
		if gap := b.offset() - a.offset() - stride*ahead; gap > -b.size && gap < a.size {
			return true
		}
	}
	return false
}

func mayConflict(first, second *stream, independent func(v, w ir.Value) bool) bool {
	return slices.ContainsFunc(first.accesses, func(a loopAccess) bool {
		return slices.ContainsFunc(second.accesses, func(b loopAccess) bool { return (a.writes || b.writes) && !independent(a.inst, b.inst) })
	})
}

// overlapCheck returns one comparison that rules out every clash between two streams.
func (s *shortcut) overlapCheck(first, second *stream) overlapCheck {
	if second.stride < first.stride {
		first, second = second, first
	}
	low, high := int64(math.MaxInt64), int64(math.MinInt64)
	for _, a := range first.accesses {
		for _, b := range second.accesses {
			from, to := clash(a, b, s.width())
			if b.position < a.position {
				from, to = clash(b, a, s.width())
				from, to = -to, -from
			}
			if a.writes || b.writes {
				low, high = min(low, from), max(high, to)
			}
		}
	}
	stride := second.stride - first.stride
	return overlapCheck{first.base.Plus(second.base, -1).Offset(-low), stride, high - low - stride*(s.width()-1)}
}
