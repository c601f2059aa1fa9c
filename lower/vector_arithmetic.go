package lower

// The instruction sequences for lanewise arithmetic. They work on whole registers, so the junk above
// a narrow vector only ever makes more junk.

import (
	"math/bits"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// A byWidth gives an instruction for lanes of 8, 16, 32 and 64 bits.
type byWidth [4]isa.Op

var (
	vectorAdd     = byWidth{isa.Paddb, isa.Paddw, isa.Paddd, isa.Paddq}
	vectorSub     = byWidth{isa.Psubb, isa.Psubw, isa.Psubd, isa.Psubq}
	vectorEqual   = byWidth{isa.Pcmpeqb, isa.Pcmpeqw, isa.Pcmpeqd, isa.Pcmpeqq}
	vectorGreater = byWidth{isa.Pcmpgtb, isa.Pcmpgtw, isa.Pcmpgtd, isa.Pcmpgtq}
	vectorAbs     = byWidth{isa.Pabsb, isa.Pabsw, isa.Pabsd}
	unpackLow     = byWidth{isa.Punpcklbw, isa.Punpcklwd, isa.Punpckldq, isa.Punpcklqdq}
	unpackHigh    = byWidth{isa.Punpckhbw, isa.Punpckhwd, isa.Punpckhdq, isa.Punpckhqdq}
	broadcastLane = byWidth{isa.Vpbroadcastb, isa.Vpbroadcastw, isa.Vpbroadcastd, isa.Vpbroadcastq}
	shiftByImm    = [...]byWidth{{0, isa.PsllwImm, isa.PslldImm, isa.PsllqImm}, {0, isa.PsrlwImm, isa.PsrldImm, isa.PsrlqImm}, {0, isa.PsrawImm, isa.PsradImm}}
	shiftByCount  = [...]byWidth{{0, isa.Psllw, isa.Pslld, isa.Psllq}, {0, isa.Psrlw, isa.Psrld, isa.Psrlq}, {0, isa.Psraw, isa.Psrad}}
)

// lanewiseOps gives the one instruction that does an operation, for the widths that have one.
var lanewiseOps = [ir.OpCount]byWidth{
	ir.OpAdd: vectorAdd, ir.OpPtrAdd: vectorAdd, ir.OpSub: vectorSub, ir.OpMul: {0, isa.Pmullw, isa.Pmulld},
	ir.OpShl: {2: isa.Vpsllvd, isa.Vpsllvq}, ir.OpLShr: {2: isa.Vpsrlvd, isa.Vpsrlvq}, ir.OpAShr: {2: isa.Vpsravd},
	ir.OpSMin: {isa.Pminsb, isa.Pminsw, isa.Pminsd}, ir.OpSMax: {isa.Pmaxsb, isa.Pmaxsw, isa.Pmaxsd},
	ir.OpUMin: {isa.Pminub, isa.Pminuw, isa.Pminud}, ir.OpUMax: {isa.Pmaxub, isa.Pmaxuw, isa.Pmaxud},
	ir.OpSMulHigh: {1: isa.Pmulhw}, ir.OpUMulHigh: {1: isa.Pmulhuw}, ir.OpAbs: vectorAbs,
	ir.OpFAdd: {2: isa.Addps, isa.Addpd}, ir.OpFSub: {2: isa.Subps, isa.Subpd}, ir.OpFMul: {2: isa.Mulps, isa.Mulpd},
	ir.OpFDiv: {2: isa.Divps, isa.Divpd}, ir.OpSqrt: {2: isa.Sqrtps, isa.Sqrtpd},
}

// pick returns the instruction for the lanes' width, or zero if the processor has none.
func (v lanes) pick(ops byWidth) isa.Op {
	if op := ops[bits.TrailingZeros8(v.bits/8)]; v.has(isa.Table[op].Features) {
		return op
	}
	return 0
}

// inDomain chooses between an integer instruction and its floating-point twin.
func (v lanes) inDomain(integer, float isa.Op) isa.Op {
	if v.float || v.size == 32 && !v.has(cpu.AVX2) {
		return float
	}
	return integer
}

func (v lanes) and(x, y isa.Reg) isa.Reg { return v.binary(v.inDomain(isa.Pand, isa.Andps), x, y) }
func (v lanes) or(x, y isa.Reg) isa.Reg  { return v.binary(v.inDomain(isa.Por, isa.Orps), x, y) }
func (v lanes) xor(x, y isa.Reg) isa.Reg { return v.binary(v.inDomain(isa.Pxor, isa.Xorps), x, y) }
func (v lanes) add(x, y isa.Reg) isa.Reg { return v.binary(v.pick(vectorAdd), x, y) }
func (v lanes) sub(x, y isa.Reg) isa.Reg { return v.binary(v.pick(vectorSub), x, y) }
func (v lanes) not(x isa.Reg) isa.Reg    { return v.xor(x, v.repeat(^uint64(0))) }
func (v lanes) signBits() isa.Reg        { return v.repeat(1 << (v.bits - 1)) }

// clear returns x without the bits of mask.
func (v lanes) clear(mask, x isa.Reg) isa.Reg {
	return v.binary(v.inDomain(isa.Pandn, isa.Andnps), mask, x)
}

// choose takes x in the lanes where mask is all ones and y in those where it is zero.
func (v lanes) choose(mask, x, y isa.Reg) isa.Reg {
	op := v.inDomain(isa.Vpblendvb, isa.Vblendvps)
	if !v.has(cpu.AVX) || op == isa.Vblendvps && v.bits < 32 {
		return v.or(v.and(x, mask), v.clear(mask, y))
	}
	dst := v.binary(op, y, x)
	v.s.last().Regs[isa.Extra] = mask
	return dst
}

// Selectors for pshufd.
const (
	oddLanes     = 0xf5
	evenLanes    = 0x08 // into the low half
	swappedPairs = 0xb1
)

func (v lanes) equal(x, y isa.Reg) isa.Reg {
	if op := v.pick(vectorEqual); op != 0 {
		return v.binary(op, x, y)
	}
	halves := v.binary(isa.Pcmpeqd, x, y)
	return v.and(v.unaryImm(isa.Pshufd, halves, swappedPairs), halves)
}

func (v lanes) greater(x, y isa.Reg, signed bool) isa.Reg {
	if !signed {
		x, y = v.xor(x, v.signBits()), v.xor(y, v.signBits())
	}
	if op := v.pick(vectorGreater); op != 0 {
		return v.binary(op, x, y)
	}
	// Where the upper halves are equal, the borrow of y - x decides.
	borrow := v.and(v.binary(isa.Pcmpeqd, x, y), v.sub(y, x))
	return v.unaryImm(isa.Pshufd, v.or(borrow, v.binary(isa.Pcmpgtd, x, y)), oddLanes)
}

// compare returns the mask of an integer comparison, or its inverse if that is cheaper.
func (v lanes) compare(pred ir.Pred, x, y isa.Reg) (mask isa.Reg, inverted bool) {
	if pred.IsEquality() {
		return v.equal(x, y), pred == ir.NE
	}
	if inverted = pred&ir.PredEqual != 0; inverted {
		pred = pred.Inverse()
	}
	if pred&ir.PredLess != 0 {
		x, y = y, x
	}
	if least := v.pick(lanewiseOps[ir.OpUMin]); least != 0 && !pred.IsSigned() {
		return v.equal(v.binary(least, x, y), x), !inverted
	}
	return v.greater(x, y, pred.IsSigned()), inverted
}

// floatPredicates gives the immediate of cmpps. Those from 8 on need AVX.
var floatPredicates = [16]int{11, 0, 14, 13, 1, 2, 12, 7, 3, 8, 6, 5, 9, 10, 4, 15}

func (v lanes) compareFloats(pred ir.Pred, x, y isa.Reg) isa.Reg {
	switch imm := floatPredicates[pred&15]; {
	case imm < 8 || v.has(cpu.AVX):
		return v.binaryImm(v.pick(byWidth{2: isa.Cmpps, isa.Cmppd}), x, y, imm)
	case pred == ir.FFalse:
		return v.repeat(0)
	case pred == ir.FTrue:
		return v.repeat(^uint64(0))
	case pred == ir.FONE:
		return v.and(v.compareFloats(ir.FUNE, x, y), v.compareFloats(ir.FORD, x, y))
	case pred == ir.FUEQ:
		return v.or(v.compareFloats(ir.FOEQ, x, y), v.compareFloats(ir.FUNO, x, y))
	}
	return v.compareFloats(pred.Swapped(), y, x)
}

// signs returns all ones in the negative lanes.
func (v lanes) signs(x isa.Reg) isa.Reg {
	if op := v.pick(vectorGreater); op != 0 {
		return v.binary(op, v.repeat(0), x)
	}
	return v.unaryImm(isa.PsradImm, v.unaryImm(isa.Pshufd, x, oddLanes), 31)
}

// compute does an operation of two operands.
func (v lanes) compute(op ir.Op, x, y isa.Reg) isa.Reg {
	if single := v.pick(lanewiseOps[op]); single != 0 {
		return v.binary(single, x, y)
	}
	switch op {
	case ir.OpMul:
		return v.multiply(x, y)
	case ir.OpSMulHigh, ir.OpUMulHigh:
		return v.multiplyHigh(x, y, op == ir.OpSMulHigh)
	case ir.OpSMin, ir.OpUMin:
		if v.bits == 16 {
			return v.sub(x, v.binary(isa.Psubusw, x, y))
		}
		return v.choose(v.greater(x, y, op == ir.OpSMin), y, x)
	case ir.OpSMax, ir.OpUMax:
		if v.bits == 16 {
			return v.add(v.binary(isa.Psubusw, x, y), y)
		}
		return v.choose(v.greater(x, y, op == ir.OpSMax), x, y)
	case ir.OpCopySign:
		return v.or(v.and(x, v.repeat(1<<(v.bits-1)-1)), v.and(y, v.signBits()))
	}
	return v.shiftEach(op, x, y)
}

// shift moves every lane by n bits.
func (v lanes) shift(op ir.Op, x isa.Reg, n int) isa.Reg {
	switch single := v.pick(shiftByImm[op-ir.OpShl]); {
	case n == 0:
		return x
	case op == ir.OpShl && n == 1:
		return v.add(x, x)
	case single != 0:
		return v.unaryImm(single, x, n)
	case op == ir.OpShl:
		return v.and(v.of(16).shift(op, x, n), v.repeat(0xff<<n))
	case op == ir.OpLShr:
		return v.and(v.of(16).shift(op, x, n), v.repeat(0xff>>n))
	case n == int(v.bits)-1:
		return v.signs(x)
	}
	sign := v.repeat(1 << (v.bits - 1) >> n)
	return v.sub(v.xor(v.shift(ir.OpLShr, x, n), sign), sign)
}

// shiftAll moves every lane, of 16 bits or more, by the low 64 bits of count.
func (v lanes) shiftAll(op ir.Op, x, count isa.Reg) isa.Reg {
	if single := v.pick(shiftByCount[op-ir.OpShl]); single != 0 {
		return v.binary(single, x, count)
	}
	signs := v.signs(x)
	return v.xor(v.shiftAll(ir.OpLShr, v.xor(x, signs), count), signs)
}

// shiftEach moves each lane by its own count.
func (v lanes) shiftEach(op ir.Op, x, counts isa.Reg) isa.Reg {
	switch {
	case op == ir.OpAShr && (v.bits == 8 || v.bits == 64):
		signs := v.signs(x)
		return v.xor(v.compute(ir.OpLShr, v.xor(x, signs), counts), signs)
	case v.bits == 64:
		return v.binary(isa.MovsdMerge, v.shiftAll(op, x, v.unaryImm(isa.Psrldq, counts, 8)), v.shiftAll(op, x, counts))
	case v.bits == 16 && v.has(cpu.AVX2):
		// Each word is shifted as the upper half of a doubleword.
		pairs, upper := v.of(32), v.of(32).repeat(0xffff0000)
		even := pairs.compute(op, pairs.shift(ir.OpShl, x, 16), v.clear(upper, counts))
		odd := pairs.compute(op, v.and(x, upper), pairs.shift(ir.OpLShr, counts, 16))
		return v.binaryImm(isa.Pblendw, pairs.shift(ir.OpLShr, even, 16), odd, 0xaa)
	case v.bits == 32:
		by := func(count isa.Reg) isa.Reg { return v.shiftAll(op, x, count) }
		low := v.binary(isa.Punpcklqdq, by(v.binary(isa.Punpckldq, counts, v.repeat(0))), by(v.unaryImm(isa.PsrlqImm, counts, 32)))
		high := v.binary(isa.Punpckhqdq, by(v.binary(isa.Punpckhdq, counts, v.repeat(0))), by(v.unaryImm(isa.Psrldq, counts, 12)))
		return v.binaryImm(isa.Shufps, low, high, 0xcc)
	}
	for n := 1; n < int(v.bits); n *= 2 {
		bit := v.repeat(uint64(n))
		x = v.choose(v.equal(v.and(counts, bit), bit), v.shift(op, x, n), x)
	}
	return x
}

func (v lanes) countOnes(x isa.Reg) isa.Reg {
	bytes, words := v.of(8), v.of(16)
	part := func(x isa.Reg, shift int, mask uint64) isa.Reg {
		return v.and(words.shift(ir.OpLShr, x, shift), bytes.repeat(mask))
	}
	if v.has(cpu.SSSE3) {
		table := bytes.constant(func(lane int) uint64 { return uint64(bits.OnesCount(uint(lane % 16))) })
		x = bytes.add(v.binary(isa.Pshufb, table, v.and(x, bytes.repeat(15))), v.binary(isa.Pshufb, table, part(x, 4, 15)))
	} else {
		x = bytes.sub(x, part(x, 1, 0x55))
		x = bytes.add(v.and(x, bytes.repeat(0x33)), part(x, 2, 0x33))
		x = v.and(bytes.add(x, words.shift(ir.OpLShr, x, 4)), bytes.repeat(15))
	}
	switch v.bits {
	case 8:
		return x
	case 64:
		return v.binary(isa.Psadbw, x, v.repeat(0))
	}
	if x = words.shift(ir.OpLShr, bytes.add(x, words.shift(ir.OpShl, x, 8)), 8); v.bits == 16 {
		return x
	}
	return v.binary(isa.Pmaddwd, x, words.repeat(1))
}

func (v lanes) swapBytes(x isa.Reg) isa.Reg {
	if v.has(cpu.SSSE3) {
		return v.of(8).shuffle(x, x, v.of(8).pattern(func(lane int) int { return lane ^ int(v.bits/8-1) }))
	}
	words := v.of(16)
	x = words.shuffle(x, x, words.pattern(func(lane int) int { return lane ^ int(v.bits/16-1) }))
	return v.or(words.shift(ir.OpShl, x, 8), words.shift(ir.OpLShr, x, 8))
}
