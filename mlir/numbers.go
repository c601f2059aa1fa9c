package mlir

// Number literals. A literal is read first and given a type afterwards, since its type follows it.

import (
	"encoding/binary"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"mlirc/internal/ir"
)

// A literal is a number, `true` or `false`, as spelled.
type literal struct {
	pos        int
	text       string // with no sign
	isNegative bool
}

// A numberType is the type of a number in an attribute, which need not be that of the result.
type numberType struct {
	ir.Type
	isUnsigned bool
}

func (p *parser) literal() literal {
	l := literal{pos: p.here(), isNegative: p.accept('-')}
	start := p.here()
	if !isDigit(p.at(start)) {
		if !l.isNegative && p.acceptText("true") {
			return literal{pos: start, text: "1"}
		} else if !l.isNegative && p.acceptText("false") {
			return literal{pos: start, text: "0"}
		}
		p.expected("a number")
	}
	p.run(inWord)
	if sign := p.at(p.pos); (sign == '+' || sign == '-') && p.text[p.pos-1]|0x20 == 'e' {
		p.pos++
		p.run(inWord)
	}
	if l.text = view(p.text[start:p.pos]); len(l.text) > maxLiteralDigits {
		p.failAt(start, "this number is longer than the limit of %d digits", maxLiteralDigits)
	}
	return l
}

func (l literal) digits() (string, int) {
	if hex, found := strings.CutPrefix(l.text, "0x"); found {
		return hex, 16
	}
	return l.text, 10
}

// numberType reads the type of an integer or float attribute.
func (p *parser) numberType() numberType {
	start := p.here()
	if p.acceptText("index") {
		return numberType{Type: ir.I64}
	}
	isUnsigned := p.startsWith("ui")
	if isUnsigned || p.startsWith("si") {
		p.pos++
	}
	t := p.valueType()
	if !t.IsInt() && !t.IsFloat() {
		p.failAt(start, "a number cannot have the type %s", p.typeName(t))
	}
	return numberType{t, isUnsigned}
}

// scalar reads `1 : i32`, `2.5`, `true` and the like, as a constant of type t, into out.
func (p *parser) scalar(t ir.Type, out []byte) {
	back := p.follow()
	if p.acceptText("#llvm.zero") || p.acceptText("#llvm.undef") || p.acceptText("#llvm.poison") {
		p.leave(back)
		return
	}
	isTruth := isLetter(p.peek())
	l, stated := p.literal(), numberType{Type: t}
	if p.accept(':') {
		stated = p.numberType()
	} else if isTruth {
		stated.Type = ir.I1
	} else if t.IsInt() && t.Bits() < 64 {
		stated.Type = ir.I64
	}
	p.leave(back)
	p.encodeNumber(l, stated, t, out)
}

// scalarBits is scalar for a type of at most 64 bits.
func (p *parser) scalarBits(t ir.Type) uint64 {
	var out [8]byte
	p.scalar(t, out[:])
	return binary.LittleEndian.Uint64(out[:])
}

// caseValue reads the label of a switch case. MLIR 19 prints it unsigned, and 22 signed.
func (p *parser) caseValue(t ir.Type) ir.Value {
	var small [16]byte
	out := slices.Grow(small[:0], int(p.module.StoreSize(t)))[:p.module.StoreSize(t)]
	p.encodeNumber(p.literal(), numberType{Type: ir.Int(max(t.Bits(), 64))}, t, out)
	return p.ConstBytes(t, out)
}

// encodeNumber writes l, which is of the stated type, to the zeroed bytes out as a scalar of type t.
func (p *parser) encodeNumber(l literal, stated numberType, t ir.Type, out []byte) {
	if !t.IsInt() && !t.IsFloat() || stated.IsFloat() != t.IsFloat() && stated.Bits() != t.Bits() {
		p.failAt(l.pos, "a number of type %s cannot be a constant of type %s", stated.Type, p.typeName(t))
	}
	out = out[:(t.Bits()+7)/8]
	digits, base := l.digits()
	switch {
	case stated.IsFloat() && base == 10:
		if !t.IsFloat() {
			t = stated.Type
		}
		p.encodeFloat(l, stated.Type, t, out)
	case stated.IsFloat() && (l.isNegative || stated.Bits() != t.Bits()):
		p.failAt(l.pos, "these bits are not those of a constant of type %s", t)
	case stated.Bits() <= 64 && t.Bits() <= 64:
		n, err := strconv.ParseUint(digits, base, 64)
		if err != nil || n > stated.Mask() || l.isNegative && n > 1<<(stated.Bits()-1) {
			p.failAt(l.pos, "this is not an integer that fits %s", stated.Type)
		}
		if l.isNegative {
			n = -n
		}
		if n &= stated.Mask(); !stated.isUnsigned && stated.Type != ir.I1 {
			n = uint64(stated.SignExtend(n))
		}
		putUint(out, n&t.Mask())
	default:
		n, ok := new(big.Int).SetString(digits, base)
		if !ok || n.BitLen() > stated.Bits() {
			p.failAt(l.pos, "this is not an integer that fits %s", stated.Type)
		}
		if l.isNegative {
			n.Neg(n)
		}
		putInt(out, wrap(wrap(n, stated.Bits(), !stated.isUnsigned && stated.Type != ir.I1), t.Bits(), false))
	}
}

// wrap reduces n to the range of a signed or unsigned integer of the given width.
func wrap(n *big.Int, bits int, isSigned bool) *big.Int {
	modulus := new(big.Int).Lsh(big.NewInt(1), uint(bits))
	if n.Mod(n, modulus); isSigned && n.Bit(bits-1) == 1 {
		n.Sub(n, modulus)
	}
	return n
}

func putUint(out []byte, n uint64) {
	for i := range min(len(out), 8) {
		out[i] = byte(n >> (8 * i))
	}
}

// putInt writes n, which is not negative, in little-endian order.
func putInt(out []byte, n *big.Int) { slices.Reverse(n.FillBytes(out)) }

// getInt reads an unsigned little-endian integer.
func getInt(data []byte) *big.Int {
	reversed := slices.Clone(data)
	slices.Reverse(reversed)
	return new(big.Int).SetBytes(reversed)
}

// encodeFloat rounds a decimal literal. MLIR reads it as a double first, and so does this, but for
// the wider formats, whose digits all count.
func (p *parser) encodeFloat(l literal, stated, t ir.Type, out []byte) {
	double, err := strconv.ParseFloat(l.text, 64)
	if err != nil && !math.IsInf(double, 0) || strings.ContainsAny(l.text, "_xX") {
		p.failAt(l.pos, "this is not a floating-point number")
	}
	if stated == ir.F32 {
		double = float64(float32(double))
	}
	if stated.Bits() <= 64 {
		if l.isNegative {
			double = -double
		}
		putFloat(out, t, double)
		return
	}
	if _, exponent, found := strings.Cut(strings.ToLower(l.text), "e"); found {
		if n, err := strconv.Atoi(exponent); err != nil || max(n, -n) > maxFloatExponent {
			p.failAt(l.pos, "this exponent is beyond the limit of %d", maxFloatExponent)
		}
	}
	exact, _ := new(big.Rat).SetString(l.text)
	putInt(out, roundFloat(t, l.isNegative, exact))
}

// putFloat writes x, which is no NaN unless t is f32 or f64, in the format t.
func putFloat(out []byte, t ir.Type, x float64) {
	switch t {
	case ir.F64:
		putUint(out, math.Float64bits(x))
	case ir.F32:
		putUint(out, uint64(math.Float32bits(float32(x))))
	default:
		putInt(out, roundFloat(t, math.Signbit(x), new(big.Rat).SetFloat64(math.Abs(x))))
	}
}

// roundFloat returns the bits of the number of type t nearest to magnitude, which is nil for infinity.
func roundFloat(t ir.Type, isNegative bool, magnitude *big.Rat) *big.Int {
	exponentBits := map[ir.Type]int{ir.F16: 5, ir.BF16: 8, ir.F32: 8, ir.F64: 11, ir.F80: 15, ir.F128: 15}[t]
	stored := t.Bits() - 1 - exponentBits
	fraction := stored
	if t == ir.F80 { // it stores the leading one as well
		fraction--
	}
	bias, infinite := 1<<(exponentBits-1)-1, 1<<exponentBits-1
	significand, biased := new(big.Int), 0
	if magnitude != nil && magnitude.Sign() != 0 {
		exponent := new(big.Float).SetMode(big.ToZero).SetPrec(8).SetRat(magnitude).MantExp(nil) - 1
		exponent = max(exponent, 1-bias)
		significand = roundScaled(magnitude, fraction-exponent)
		if significand.BitLen() > fraction+1 {
			significand.Rsh(significand, 1)
			exponent++
		}
		if significand.BitLen() == fraction+1 {
			biased = exponent + bias
		}
	}
	if magnitude == nil || biased >= infinite {
		significand, biased = new(big.Int).Lsh(big.NewInt(1), uint(fraction)), infinite
	}
	significand.SetBit(significand, stored, 0)
	if isNegative {
		biased |= 1 << exponentBits
	}
	return significand.Or(significand, new(big.Int).Lsh(big.NewInt(int64(biased)), uint(stored)))
}

// roundScaled returns x times two to the power of shift, to the nearest integer with ties to even.
func roundScaled(x *big.Rat, shift int) *big.Int {
	numerator := new(big.Int).Lsh(x.Num(), uint(max(shift, 0)))
	denominator := new(big.Int).Lsh(x.Denom(), uint(max(-shift, 0)))
	quotient, remainder := new(big.Int).QuoRem(numerator, denominator, new(big.Int))
	if order := remainder.Lsh(remainder, 1).Cmp(denominator); order > 0 || order == 0 && quotient.Bit(0) == 1 {
		quotient.Add(quotient, big.NewInt(1))
	}
	return quotient
}
