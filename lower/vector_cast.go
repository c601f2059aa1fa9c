package lower

// The instruction sequences that change the width or the format of lanes.

import (
	"math"
	"math/bits"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// The extensions of SSE4.1, by the width that they start from.
var (
	zeroExtensions = [3]byWidth{{1: isa.Pmovzxbw, isa.Pmovzxbd, isa.Pmovzxbq}, {2: isa.Pmovzxwd, isa.Pmovzxwq}, {3: isa.Pmovzxdq}}
	signExtensions = [3]byWidth{{1: isa.Pmovsxbw, isa.Pmovsxbd, isa.Pmovsxbq}, {2: isa.Pmovsxwd, isa.Pmovsxwq}, {3: isa.Pmovsxdq}}
)

// extension returns the instruction that widens lanes of from bits to v's, or zero.
func (v lanes) extension(from uint8, signed bool) isa.Op {
	if signed {
		return v.pick(signExtensions[bits.TrailingZeros8(from/8)])
	}
	return v.pick(zeroExtensions[bits.TrailingZeros8(from/8)])
}

// extend widens lanes of from bits to v's.
func (v lanes) extend(x isa.Reg, from uint8, signed bool) isa.Reg {
	if from == v.bits {
		return x
	}
	if op := v.extension(from, signed); op != 0 {
		return v.unary(op, x)
	}
	switch half := v.of(v.bits / 2); {
	case !signed:
		return v.binary(half.pick(unpackLow), half.extend(x, from, false), v.repeat(0))
	case v.bits == 64:
		x = half.extend(x, from, true)
		return v.binary(isa.Punpckldq, x, half.signs(x))
	}
	return v.shift(ir.OpAShr, v.duplicate(x, from), int(v.bits-from))
}

// duplicate fills each of v's lanes with copies of a lane of from bits.
func (v lanes) duplicate(x isa.Reg, from uint8) isa.Reg {
	for ; from < v.bits; from *= 2 {
		x = v.binary(v.of(from).pick(unpackLow), x, x)
	}
	return x
}

// truncate narrows count of v's lanes to the given width. Lanes of a mask survive saturation.
func (v lanes) truncate(x isa.Reg, count int, to uint8, isMask bool) isa.Reg {
	for v.bits > to {
		next := v.of(v.bits / 2).sized(16)
		switch {
		case isMask && v.bits < 64:
			high := x
			if v.size == 32 {
				high = v.upperHalf(x)
			}
			x = next.binary(next.pick(byWidth{isa.Packsswb, isa.Packssdw}), x, high)
		case v.size == 16 && v.has(cpu.SSSE3):
			next = next.of(to)
			fallthrough
		default:
			step := int(v.bits / next.bits)
			x = next.shuffleFrom(v.size, x, x, next.patternOf(count, func(lane int) int { return lane * step }))
		}
		v = next
	}
	return x
}

// fromIntegers converts integer lanes of from bits to v's format.
func (v lanes) fromIntegers(x isa.Reg, from uint8, signed bool) isa.Reg {
	const twoTo52, twoTo84 = 0x433 << 52, 0x453 << 52
	ints := v.of(v.bits)
	switch {
	case from == 64:
		// Each half becomes the low bits of a double, whose excess is then taken off exactly.
		bias := uint64(twoTo84)
		if signed {
			bias |= 1 << 31
		}
		low := ints.or(ints.and(x, ints.repeat(math.MaxUint32)), ints.repeat(twoTo52))
		high := ints.xor(ints.shift(ir.OpLShr, x, 32), ints.repeat(bias))
		return v.binary(isa.Addpd, v.binary(isa.Subpd, high, v.repeat(bias|1<<20)), low)
	case v.bits == 64 && (signed || from < 32):
		return v.unary(isa.Cvtdq2pd, v.of(32).sized(16).extend(x, from, signed))
	case signed || from < 32:
		return v.unary(isa.Cvtdq2ps, ints.extend(x, from, signed))
	case v.bits == 64:
		return v.binary(isa.Subpd, ints.or(ints.extend(x, from, false), v.repeat(twoTo52)), v.repeat(twoTo52))
	}
	high := v.binary(isa.Mulps, v.unary(isa.Cvtdq2ps, ints.shift(ir.OpLShr, x, 16)), v.repeat(uint64(math.Float32bits(1<<16))))
	return v.binary(isa.Addps, high, v.unary(isa.Cvtdq2ps, ints.and(x, ints.repeat(math.MaxUint16))))
}

// toIntegers converts count of v's lanes to integers of at most 32 bits.
func (v lanes) toIntegers(x isa.Reg, count int, to uint8, signed bool) isa.Reg {
	ints, op, limit := v.of(32), isa.Cvttps2dq, uint64(math.Float32bits(1<<31))
	if v.bits == 64 {
		ints, op, limit = ints.sized(16), isa.Cvttpd2dq, math.Float64bits(1<<31)
	}
	small := v.narrowing(op, direct(x), ints.size)
	if signed || to < 32 {
		return ints.truncate(small, count, to, false)
	}
	// A lane that is too large for a signed integer comes out as the sign bit alone.
	large := v.narrowing(op, direct(v.compute(ir.OpFSub, x, v.repeat(limit))), ints.size)
	return ints.or(ints.and(large, ints.signs(small)), small)
}
