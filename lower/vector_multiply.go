package lower

// Integer multiplication of vectors, and division by a constant. The processor lacks most widths, so
// it pays to know that the upper half of a lane is only an extension of the lower.

import (
	"math/bits"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

func (v lanes) multiplyValues(x, y ir.Value) isa.Reg {
	const depth = 4
	s := v.s
	xBits, yBits := s.possibleBits(x, depth), s.possibleBits(y, depth)
	switch single := v.pick(lanewiseOps[ir.OpMul]); {
	case v.bits == 32 && (xBits&yBits)&0xffff0000ffff0000 == 0 && s.isSignedHalf(x, xBits) && s.isSignedHalf(y, yBits):
		return v.onValues(isa.Pmaddwd, x, y)
	case v.bits == 32 && single == 0 && s.isSignedHalf(x, xBits) && s.isSignedHalf(y, yBits):
		return v.binary(isa.Pmaddwd, v.lowWords(x, true), v.lowWords(y, false))
	case single != 0:
		return v.onValues(single, x, y)
	case v.bits < 64:
		return v.multiply(s.reg(x), s.reg(y))
	case (xBits|yBits)>>32 == 0:
		return v.onValues(isa.Pmuludq, s.lowHalves(x), s.lowHalves(y))
	case v.has(cpu.SSE41) && s.isSignedHalf(x, xBits) && s.isSignedHalf(y, yBits):
		return v.onValues(isa.Pmuldq, s.lowHalves(x), s.lowHalves(y))
	}
	return v.multiplyQuads(s.reg(x), s.reg(y), xBits>>32 == 0, yBits>>32 == 0)
}

// lowWords returns the lower halves of x's 32-bit lanes, with zeros above them or else with junk.
func (v lanes) lowWords(x ir.Value, zeros bool) isa.Reg {
	s := v.s
	if extension, ok := s.foldable(x, ir.OpSExt); ok {
		narrow := extension.Args[0]
		words := v.of(16).extend(s.reg(narrow), uint8(s.f.Type(narrow).Bits()), true)
		if zeros {
			return v.extend(words, 16, false)
		}
		return v.duplicate(words, 16)
	}
	if shuffle, ok := s.interleavedSigns(x); ok && s.hasOneUse(x) {
		if shuffle.Args[1] = shuffle.Args[0]; zeros {
			shuffle.Args[1] = s.f.Const(s.f.Type(shuffle.Args[0]), 0)
		}
		return v.of(16).shuffleValues(&shuffle)
	}
	if zeros {
		return v.and(s.reg(x), v.repeat(0xffff))
	}
	return s.reg(x)
}

// interleavedSigns returns the shuffle behind x, if x pairs lanes with their signs. That is how the
// legaliser extends a vector that outgrows its register.
func (s *selector) interleavedSigns(x ir.Value) (ir.Inst, bool) {
	in := s.f.Inst(x)
	if in.Op != ir.OpBitcast || s.f.Op(in.Args[0]) != ir.OpShuffle {
		return ir.Inst{}, false
	}
	shuffle := *s.f.Inst(in.Args[0])
	signs, count := s.f.Inst(shuffle.Args[1]), uint64(s.f.Type(shuffle.Args[0]).Lanes())
	ok := 2*shuffle.Type.Bits() == in.Type.Bits() &&
		signs.Op == ir.OpICmp && signs.Pred() == ir.SLT && signs.Args[0] == shuffle.Args[0] && s.isZero(signs.Args[1])
	for lane := 0; ok && lane < shuffle.Type.Lanes(); lane += 2 {
		from := s.f.Lane(shuffle.Args[2], lane)
		ok = from < count && s.f.Lane(shuffle.Args[2], lane+1) == count+from
	}
	return shuffle, ok
}

// inEachLane repeats the bits of a lane of type t over 64 bits.
func inEachLane(t ir.Type, lane uint64) uint64 { return lane & t.Mask() * (^uint64(0) / t.Mask()) }

// possibleBits returns the bits that may be set in any 8 aligned bytes of the vector x.
func (s *selector) possibleBits(x ir.Value, depth int) (possible uint64) {
	in := *s.f.Inst(x)
	t := in.Type
	if !t.IsVector() || depth == 0 {
		return ^uint64(0)
	}
	offsetOf := func(lane int) int { return lane * t.Bits() % 64 }
	switch {
	case in.Op == ir.OpConst || in.Op == ir.OpBlob:
		for lane := range t.Lanes() {
			possible |= s.f.Lane(x, lane) << offsetOf(lane)
		}
		return possible
	case in.Op == ir.OpZExt:
		return inEachLane(t, s.f.Type(in.Args[0]).Mask())
	case in.Op == ir.OpLShr && s.isSplatIn(in.Args[1], 0, t.Bits()-1):
		return inEachLane(t, t.Mask()>>s.f.Inst(in.Args[1]).Bits())
	case in.Op == ir.OpAnd:
		return s.possibleBits(in.Args[0], depth-1) & s.possibleBits(in.Args[1], depth-1)
	case in.Op == ir.OpBitcast:
		return s.possibleBits(in.Args[0], depth-1)
	case in.Op == ir.OpShuffle:
		sources, lanes := [3]uint64{s.possibleBits(in.Args[0], depth-1), s.possibleBits(in.Args[1], depth-1), ^uint64(0)}, s.f.Type(in.Args[0]).Lanes()
		for lane := range t.Lanes() {
			from := min(int(s.f.Lane(in.Args[2], lane)), 2*lanes)
			possible |= sources[from/lanes] >> offsetOf(from%lanes) & t.Mask() << offsetOf(lane)
		}
		return possible
	}
	return ^uint64(0)
}

// isSignedHalf reports whether each lane of x, which has the given possible bits, is its lower half
// extended with the sign.
func (s *selector) isSignedHalf(x ir.Value, possible uint64) bool {
	in := s.f.Inst(x)
	half := in.Type.Bits() / 2
	switch in.Op {
	case ir.OpConst:
		return in.Int() == ir.Int(half).SignExtend(in.Bits())
	case ir.OpSExt:
		return true
	case ir.OpBitcast:
		if _, ok := s.interleavedSigns(x); ok {
			return true
		}
	case ir.OpAShr:
		return s.isSplatIn(in.Args[1], half, 2*half-1)
	}
	return possible&^inEachLane(in.Type, 1<<(half-1)-1) == 0
}

// isSplatIn reports whether all lanes of x are one constant from low to high.
func (s *selector) isSplatIn(x ir.Value, low, high int) bool {
	in := s.f.Inst(x)
	return in.Op == ir.OpConst && in.Bits() >= uint64(low) && in.Bits() <= uint64(high)
}

// lowHalves skips an extension of the lower halves of x's 64-bit lanes, for a user that reads only those.
func (s *selector) lowHalves(x ir.Value) ir.Value {
	if and, ok := s.foldable(x, ir.OpAnd); ok && s.isSplatIn(and.Args[1], 1<<32-1, 1<<32-1) {
		return and.Args[0]
	}
	if right, ok := s.foldable(x, ir.OpAShr); ok && s.isSplatIn(right.Args[1], 32, 32) {
		if left, ok := s.foldable(right.Args[0], ir.OpShl); ok && left.Args[1] == right.Args[1] {
			return left.Args[0]
		}
	}
	return x
}

func (v lanes) multiply(x, y isa.Reg) isa.Reg {
	switch words := v.of(16); v.bits {
	case 8:
		even := words.and(v.binary(isa.Pmullw, x, y), words.repeat(0xff))
		return v.or(even, v.binary(isa.Pmullw, words.shift(ir.OpLShr, x, 8), words.and(y, words.repeat(0xff00))))
	case 32:
		even, odd := v.binary(isa.Pmuludq, x, y), v.multiplyOdd(isa.Pmuludq, x, y)
		return v.binary(isa.Punpckldq, v.unaryImm(isa.Pshufd, even, evenLanes), v.unaryImm(isa.Pshufd, odd, evenLanes))
	}
	return v.multiplyQuads(x, y, false, false)
}

func (v lanes) multiplyOdd(op isa.Op, x, y isa.Reg) isa.Reg {
	return v.binary(op, v.unaryImm(isa.Pshufd, x, oddLanes), v.unaryImm(isa.Pshufd, y, oddLanes))
}

// multiplyQuads leaves out the products of an upper half that is known to be zero.
func (v lanes) multiplyQuads(x, y isa.Reg, xIsShort, yIsShort bool) isa.Reg {
	cross := func(x, y isa.Reg) isa.Reg { return v.binary(isa.Pmuludq, v.shift(ir.OpLShr, x, 32), y) }
	var middle isa.Reg
	switch {
	case xIsShort && yIsShort:
		return v.binary(isa.Pmuludq, x, y)
	case xIsShort:
		middle = cross(y, x)
	case yIsShort:
		middle = cross(x, y)
	case x == y:
		return v.add(v.shift(ir.OpShl, cross(x, x), 33), v.binary(isa.Pmuludq, x, x))
	default:
		middle = v.add(cross(x, y), cross(y, x))
	}
	return v.add(v.shift(ir.OpShl, middle, 32), v.binary(isa.Pmuludq, x, y))
}

func (v lanes) multiplyHigh(x, y isa.Reg, signed bool) isa.Reg {
	if words := v.of(16); v.bits == 8 {
		op := isa.Pmulhuw
		if signed {
			op = isa.Pmulhw
		}
		upper := words.repeat(0xff00)
		even := v.binary(op, words.shift(ir.OpShl, x, 8), words.shift(ir.OpShl, y, 8))
		return v.or(words.shift(ir.OpLShr, even, 8), v.and(v.binary(op, v.and(x, upper), v.and(y, upper)), upper))
	}
	op := isa.Pmuludq
	if signed && v.has(cpu.SSE41) {
		op, signed = isa.Pmuldq, false
	}
	high := v.shuffle(v.binary(op, x, y), v.multiplyOdd(op, x, y), v.pattern(func(lane int) int { return lane%2*second + lane | 1 }))
	if signed {
		return v.sub(high, v.add(v.and(v.signs(x), y), v.and(v.signs(y), x)))
	}
	return high
}

// divide gives the quotient or remainder by a constant that is not zero. For 64-bit lanes it must be
// a power of two.
func (v lanes) divide(op ir.Op, x isa.Reg, divisor ir.Inst) isa.Reg {
	var quotient isa.Reg
	switch d := divisor.Bits(); {
	case op == ir.OpURem && d&(d-1) == 0:
		return v.and(x, v.repeat(d-1))
	case op == ir.OpUDiv || op == ir.OpURem:
		quotient = v.unsignedQuotient(x, d)
	case divisor.Int() < 0:
		quotient = v.sub(v.repeat(0), v.signedQuotient(x, -uint64(divisor.Int())))
	default:
		quotient = v.signedQuotient(x, d)
	}
	switch d := divisor.Bits(); {
	case op == ir.OpUDiv || op == ir.OpSDiv:
		return quotient
	case d&(d-1) == 0:
		return v.sub(x, v.shift(ir.OpShl, quotient, bits.TrailingZeros64(d)))
	default:
		return v.sub(x, v.compute(ir.OpMul, quotient, v.repeat(d)))
	}
}

// unsignedQuotient multiplies by a rounded-up reciprocal, as Granlund and Montgomery showed.
func (v lanes) unsignedQuotient(x isa.Reg, d uint64) isa.Reg {
	log := bits.Len64(d) - 1
	if d&(d-1) == 0 {
		return v.shift(ir.OpLShr, x, log)
	}
	scale := uint64(1) << (int(v.bits) + log)
	if reciprocal := scale/d + 1; reciprocal*d-scale <= 1<<log {
		return v.shift(ir.OpLShr, v.compute(ir.OpUMulHigh, x, v.repeat(reciprocal)), log)
	}
	// The reciprocal needs one more bit than a lane has, which stands for adding x.
	high := v.compute(ir.OpUMulHigh, x, v.repeat((2<<log-d)<<v.bits/d+1))
	return v.shift(ir.OpLShr, v.add(v.shift(ir.OpLShr, v.sub(x, high), 1), high), log)
}

// signedQuotient divides by a positive d, rounding towards zero.
func (v lanes) signedQuotient(x isa.Reg, d uint64) isa.Reg {
	log := bits.Len64(d) - 1
	if d&(d-1) == 0 {
		return v.shift(ir.OpAShr, v.add(v.and(v.signs(x), v.repeat(d-1)), x), log)
	}
	high := v.add(v.compute(ir.OpSMulHigh, x, v.repeat(1<<(int(v.bits)+log)/d+1)), x)
	return v.sub(v.shift(ir.OpAShr, high, log), v.signs(x))
}
