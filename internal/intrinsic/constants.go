package intrinsic

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"mlirc/internal/ir"
)

// constants are the operands of a call that is being folded.
type constants struct {
	id   ID
	t    ir.Type
	x, y uint64
}

// Fold returns the constant that the OpIntrinsic v gives, or zero if that is not known.
func Fold(f *ir.Func, v ir.Value) ir.Value {
	in := *f.Inst(v)
	fold := Of(&in).fold
	if fold == nil {
		return 0
	}
	var operands [2]uint64
	for i, arg := range f.Args(v) {
		operand := f.Inst(f.Resolve(arg))
		if operand.Op != ir.OpConst || in.Type.Bits() > 64 {
			return 0
		}
		operands[i] = operand.Bits()
	}
	if result, ok := fold(&constants{ID(in.Aux), in.Type.Elem(), operands[0], operands[1]}); ok {
		return f.Const(in.Type, result)
	}
	return 0
}

func foldTrue(*constants) (uint64, bool)      { return 1, true }
func foldUAddSat(c *constants) (uint64, bool) { return c.x + min(c.y, c.t.Mask()-c.x), true }
func foldUSubSat(c *constants) (uint64, bool) { return c.x - min(c.x, c.y), true }
func foldBitReverse(c *constants) (uint64, bool) {
	return bits.Reverse64(c.x) >> (64 - c.t.Bits()), true
}

func foldRounding(c *constants) (uint64, bool) {
	round := math.RoundToEven
	switch c.id {
	case Floor:
		round = math.Floor
	case Ceil:
		round = math.Ceil
	case Trunc:
		round = math.Trunc
	case Round:
		round = math.Round
	}
	if c.t == ir.F32 {
		x := float64(math.Float32frombits(uint32(c.x)))
		return uint64(math.Float32bits(float32(round(x)))), !math.IsNaN(x)
	}
	x := math.Float64frombits(c.x)
	return math.Float64bits(round(x)), c.t == ir.F64 && !math.IsNaN(x)
}

// BigConst returns the constant of type t whose scalar, or every lane, has the low bits of n.
func BigConst(f *ir.Func, t ir.Type, n *big.Int) ir.Value {
	lane, all := new(big.Int).And(n, Ones(t.Bits())), new(big.Int)
	if lane.IsUint64() {
		return f.Const(t, lane.Uint64())
	}
	for range max(t.Lanes(), 1) {
		all.Or(all.Lsh(all, uint(t.Bits())), lane)
	}
	data := all.FillBytes(make([]byte, f.Module.StoreSize(t)))
	slices.Reverse(data)
	return f.ConstBytes(t, data)
}

// Bit returns 2 to the power n.
func Bit(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

// Ones returns the number whose low n bits are set.
func Ones(n int) *big.Int {
	bit := Bit(n)
	return bit.Sub(bit, big.NewInt(1))
}

// A Format is the layout of a floating-point type.
type Format struct {
	Precision int // significant bits, the leading one included
	Stored    int // bits below the exponent
	Bias      int
}

// FormatOf returns the layout of t's elements.
func FormatOf(t ir.Type) Format {
	switch t.Elem() {
	case ir.F16:
		return Format{11, 10, 15}
	case ir.BF16:
		return Format{8, 7, 127}
	case ir.F32:
		return Format{24, 23, 127}
	case ir.F64:
		return Format{53, 52, 1023}
	case ir.F80:
		return Format{64, 64, 16383}
	}
	return Format{113, 112, 16383}
}

// Power returns the bits of 2 to the power n, which are those of infinity if that is too large.
func (f Format) Power(n int) *big.Int {
	result := big.NewInt(int64(min(n, f.Bias+1) + f.Bias))
	result.Lsh(result, uint(f.Stored))
	if f.Stored == f.Precision {
		result.SetBit(result, f.Stored-1, 1)
	}
	return result
}

// Infinity returns the bits of positive infinity.
func (f Format) Infinity() *big.Int { return f.Power(f.Bias + 1) }

// QuietNaN returns the bits of the least quiet NaN.
func (f Format) QuietNaN() *big.Int { return new(big.Int).SetBit(f.Infinity(), f.Precision-2, 1) }

// IntsOf returns the integer type with t's shape and width.
func IntsOf(t ir.Type) ir.Type { return t.WithElem(ir.Int(t.Bits())) }

func (s *site) big(t ir.Type, n *big.Int) ir.Value { return BigConst(s.Func, t, n) }
func (s *site) power(t ir.Type, n int) ir.Value    { return s.big(t, FormatOf(t).Power(n)) }
