package legalise_test

// Types and values for the cross test, which share nothing with the compiler's.

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
)

// A typ is an LLVM scalar or vector type. A float has a precision.
type typ struct {
	elem                   string
	bits, precision, lanes int
}

func integer(bits int) typ { return typ{elem: fmt.Sprint("i", bits), bits: bits} }

var (
	half, bfloat   = typ{"half", 16, 11, 0}, typ{"bfloat", 16, 8, 0}
	single, double = typ{"float", 32, 24, 0}, typ{"double", 64, 53, 0}
	extended, quad = typ{"x86_fp80", 80, 64, 0}, typ{"fp128", 128, 113, 0}
	pointer        = typ{"ptr", 64, 0, 0}
)

func (t typ) String() string {
	if t.lanes == 0 {
		return t.elem
	}
	return fmt.Sprintf("<%d x %s>", t.lanes, t.elem)
}

func (t typ) times(lanes int) typ { t.lanes = lanes; return t }
func (t typ) ints(bits int) typ   { return integer(bits).times(t.lanes) }
func (t typ) count() int          { return max(t.lanes, 1) }
func (t typ) bytes() int          { return (t.bits*t.count() + 7) / 8 }
func (t typ) isFloat() bool       { return t.precision != 0 }

// stored is the number of a float's bits below its exponent.
func (t typ) stored() int {
	if t.elem == extended.elem {
		return t.precision
	}
	return t.precision - 1
}

func (t typ) bias() int { return 1<<(t.bits-t.stored()-2) - 1 }

func shifted(n int64, by int) *big.Int { return new(big.Int).Lsh(big.NewInt(n), uint(by)) }

func field(x *big.Int, start, width int) *big.Int {
	above := new(big.Int).Rsh(x, uint(start))
	return above.Mod(above, shifted(1, width))
}

func (t typ) signed(x *big.Int) *big.Int {
	return new(big.Int).Sub(x, shifted(int64(x.Bit(t.bits-1)), t.bits))
}

func (t typ) exponent(x *big.Int) int { return int(field(x, t.stored(), t.bits-1-t.stored()).Int64()) }

func (t typ) isNaN(x *big.Int) bool {
	return t.isFloat() && t.exponent(x) == 2*t.bias()+1 && field(x, 0, t.precision-1).Sign() != 0
}

// same reports whether two results agree. Any NaN will do for another.
func (t typ) same(x, y *big.Int) bool { return x.Cmp(y) == 0 || t.isNaN(x) && t.isNaN(y) }

func (t typ) isZero(x *big.Int) bool { return field(x, 0, t.bits-1).Sign() == 0 }

// whole returns a float truncated to an integer, or nil if it is not finite.
func (t typ) whole(x *big.Int) *big.Int {
	if t.exponent(x) == 2*t.bias()+1 {
		return nil
	}
	n := field(x, 0, t.precision-1)
	n.Lsh(n.SetBit(n, t.precision-1, 1), uint(t.exponent(x))).Rsh(n, uint(t.bias()+t.precision-1))
	if x.Bit(t.bits-1) != 0 {
		n.Neg(n)
	}
	return n
}

func randomBits(random *rand.Rand, width int) *big.Int {
	n := new(big.Int)
	for range width/64 + 1 {
		n.Or(n.Lsh(n, 64), new(big.Int).SetUint64(random.Uint64()))
	}
	return field(n, 0, width)
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// boundaryBits favours small numbers, powers of two, their neighbours and their negations.
func boundaryBits(random *rand.Rand, width int) *big.Int {
	n := pick(random, new(big.Int), big.NewInt(int64(random.IntN(width+2))), shifted(1, width-1), shifted(1, random.IntN(width)),
		shifted(1, random.IntN(width)&^31), randomBits(random, width), randomBits(random, 1+random.IntN(width)))
	if n.Add(n, big.NewInt(pick[int64](random, 0, 0, 1, -1))); random.IntN(3) == 0 {
		n.Neg(n)
	}
	return field(n, 0, width)
}

// draw returns the bits of one lane. A tame float is a small power of two, on which arithmetic is exact.
func (t typ) draw(random *rand.Rand, tame bool) *big.Int {
	if !t.isFloat() {
		return boundaryBits(random, t.bits)
	}
	top := 2*t.bias() + 1
	exponent := pick(random, 0, 1, top, top-1, random.IntN(top), t.bias()+random.IntN(8)-2, t.bias()+random.IntN(8)-2,
		t.bias()+random.IntN(140)-26, t.bias()+pick(random, 7, 15, 23, 31, 52, 63, 127, 255)+random.IntN(3)-1)
	fraction := pick(random, new(big.Int), boundaryBits(random, t.precision-1), boundaryBits(random, t.precision-1))
	if tame {
		exponent, fraction = t.bias(), new(big.Int)
	}
	if exponent = min(max(exponent, 0), top); exponent == top && fraction.Sign() != 0 {
		fraction.SetBit(fraction, t.precision-2, 1)
	}
	if exponent != 0 && t.stored() == t.precision {
		fraction.SetBit(fraction, t.precision-1, 1)
	}
	return fraction.Or(fraction, shifted(int64(exponent+random.IntN(2)*(top+1)), t.stored()))
}

func (t typ) pack(lanes []*big.Int) []byte {
	all := new(big.Int)
	for _, lane := range slices.Backward(lanes) {
		all.Or(all.Lsh(all, uint(t.bits)), lane)
	}
	data := all.FillBytes(make([]byte, t.bytes()))
	slices.Reverse(data)
	return data
}

func (t typ) unpack(data []byte) (lanes []*big.Int) {
	data = slices.Clone(data[:t.bytes()])
	slices.Reverse(data)
	all := new(big.Int).SetBytes(data)
	for lane := range t.count() {
		lanes = append(lanes, field(all, lane*t.bits, t.bits))
	}
	return lanes
}

// literal spells integers, or floats of at most 64 bits, as an LLVM constant.
func (t typ) literal(lanes []*big.Int) string {
	if t.lanes == 0 && t.isFloat() {
		return fmt.Sprintf("bitcast (i%d %v to %v)", t.bits, lanes[0], t)
	}
	if t.lanes == 0 {
		return lanes[0].String()
	}
	var elements []string
	for _, lane := range lanes {
		elements = append(elements, t.elem+" "+t.times(0).literal([]*big.Int{lane}))
	}
	return "<" + strings.Join(elements, ", ") + ">"
}
